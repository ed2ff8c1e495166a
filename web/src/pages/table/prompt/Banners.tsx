import type { ReactNode } from "react";
import type { Schemas } from "../../../api/types";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls/Button";
import { duration, listed } from "../../words";
import { RematchButton } from "../end/Result";
import { Notices, useFailingNotices } from "../online/Notices";
import { useElapsed } from "../online/Time";
import { nameOf, seatsOf, useTable } from "../table";
import styles from "./Banners.module.css";

/** What a table waits on besides a move: seats, proposals, hand-overs and standing orders. */
export function Banners() {
  const failing = useFailingNotices();
  const { state, calls, act, show } = useTable();
  const seats = seatsOf(state);
  const open = seats.filter((seat) => seat.open).map((seat) => seat.name);
  return (
    <div aria-live="polite">
      {failing && (
        <Banner text={failing}>
          <Button onClick={() => show(<Notices />)}>Turn notices</Button>
        </Banner>
      )}
      {state.view && open.length > 0 && <Banner text={`Waiting for ${listed(open)} to join.`} />}
      <Rematch />
      {state.proposals.map((proposal) => (
        <Proposal key={proposal.id} proposal={proposal} />
      ))}
      {state.handovers.map((handover) => (
        <Handover key={handover.seat} handover={handover} />
      ))}
      {seats.map(
        ({ index, name, yours, order }) =>
          yours &&
          order && (
            <Banner key={index} text={`${name}'s standing order: ${order.text}`}>
              <Button onClick={() => act(calls.cancelOrder(index))}>Cancel the order</Button>
            </Banner>
          ),
      )}
    </div>
  );
}

function Banner(props: { text: ReactNode; asks?: boolean; children?: ReactNode }) {
  return (
    <div className={classes(styles.banner, props.asks && styles.asks)}>
      <p>{props.text}</p>
      <div>{props.children}</div>
    </div>
  );
}

/** Leads from a finished game to its rematch, and there asks those who have yet to come. */
function Rematch() {
  const { state, calls, act } = useTable();
  if (state.rematch && state.member) {
    return (
      <Banner text="A rematch has been asked for.">
        <RematchButton />
      </Banner>
    );
  }
  const absent = seatsOf(state).filter((seat) => seat.absent);
  const own = absent.filter((seat) => seat.yours);
  if (state.is_over || !absent.length) return null;
  if (!own.length) {
    const names = listed(absent.map((seat) => seat.name));
    const clocks = state.clock ? " The clocks wait." : "";
    return <Banner text={`${names} ${absent.length > 1 ? "have" : "has"} yet to come.${clocks}`} />;
  }
  async function decline() {
    for (const seat of own) await act(calls.leave(seat.index));
  }
  return (
    <Banner asks text="You are asked to a rematch.">
      <Button onClick={decline}>Decline</Button>
      <Button kind="primary" onClick={() => act(calls.arrive())}>
        Play again
      </Button>
    </Banner>
  );
}

function Proposal({ proposal }: { proposal: Schemas["ProposalState"] }) {
  const { state, calls, act } = useTable();
  const { id, text, waiting, asks_you, you_agreed, yours } = proposal;
  if (asks_you) {
    return (
      <Banner asks text={text}>
        <Button onClick={() => act(calls.reply(id, false))}>Refuse</Button>
        <Button kind="primary" onClick={() => act(calls.reply(id, true))}>
          Agree
        </Button>
      </Banner>
    );
  }
  return (
    <Banner text={`${text} Waiting for ${listed(waiting.map((seat) => nameOf(state, seat)))}.`}>
      {yours && <Button onClick={() => act(calls.withdraw(id))}>Withdraw</Button>}
      {you_agreed && <Button onClick={() => act(calls.reply(id, false))}>Withdraw my yes</Button>}
    </Banner>
  );
}

function Handover({ handover }: { handover: Schemas["HandoverState"] }) {
  const { state, calls, act } = useTable();
  const { seat, bot, seconds_left } = handover;
  const left = duration(seconds_left - useElapsed(true));
  const mine = state.seats[seat]?.yours;
  const text = (
    <>
      {mine ? "Your" : state.seats[seat]?.name ? `${nameOf(state, seat)}'s` : "An open"} seat passes
      to {bot ? "a bot" : "a new link"} in{" "}
      <span role="timer" aria-live="off">
        {left}
      </span>
      .
    </>
  );
  return (
    <Banner asks={mine} text={text}>
      {handover.may_cancel && (
        <Button kind={mine ? "primary" : "plain"} onClick={() => act(calls.stopHandover(seat))}>
          {mine ? "Keep my seat" : "Call it off"}
        </Button>
      )}
    </Banner>
  );
}
