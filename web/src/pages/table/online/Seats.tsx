import { useState } from "react";
import { useAction } from "../../../api/hooks";
import { SeatMark } from "../../../ui/board/SeatMark";
import { Button } from "../../../ui/controls/Button";
import { Confirm, Dialog } from "../../../ui/controls/Dialog";
import { Problem, Row } from "../../../ui/controls/Form";
import { USUAL_BOT } from "../../levels";
import { capitalised, period } from "../../words";
import { BotField } from "../BotField";
import { seatLink } from "../links";
import { type Seat, seatsOf, useTable } from "../table";
import styles from "./Seats.module.css";
import { Share } from "./Share";
import { Presence, Time } from "./Time";

function standing(seat: Seat): string {
  if (seat.resigned) return "Resigned";
  if (seat.bot) return `${capitalised(seat.bot)} bot`;
  if (seat.open || seat.absent) return "Not here yet";
  if (seat.yours) return "You";
  return seat.present ? "Here" : "Away";
}

/** Who sits where, whether they are here, and their time. */
export function Seats() {
  const { state, show } = useTable();
  const hasSay = state.creator || state.seats.some((seat) => seat.yours);
  return (
    <ul className={styles.seats} aria-label="Seats">
      {seatsOf(state).map((seat) => (
        <li key={seat.index}>
          <SeatMark seat={seat.index} size={20} />
          <div>
            <b>{seat.name}</b> {!seat.bot && !seat.open && <Presence seat={seat} />}
            <p className="soft">
              <span>{standing(seat)}</span>
              {state.view && <Time seat={seat} used />}
              {state.view && !seat.bot && <Time seat={seat} />}
            </p>
            {seat.order && <p className="soft">Standing order: {seat.order.text}</p>}
          </div>
          {seat.may_leave && (
            <Button
              kind="quiet"
              aria-label={`Leave: ${seat.name}`}
              onClick={() => show(<Leave seat={seat} />)}
            >
              Leave
            </Button>
          )}
          {state.status === "playing" && seat.yours && (
            <Button
              kind="quiet"
              aria-label={`Resign: ${seat.name}`}
              onClick={() => show(<Resign seat={seat} />)}
            >
              Resign
            </Button>
          )}
          {!state.is_over && hasSay && !seat.yours && !seat.resigned && (
            <Button
              kind="quiet"
              aria-label={`Hand over: ${seat.name}`}
              onClick={() => show(<HandOver seat={seat} />)}
            >
              Hand over
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Resign({ seat }: { seat: Seat }) {
  const { calls, act, close } = useTable();
  return (
    <Confirm
      title={`Resign as ${seat.name}?`}
      action="Resign"
      onConfirm={() => act(calls.resign(seat.index))}
      onClose={close}
    >
      A bot plays the seat out, and it ranks last. This cannot be undone.
    </Confirm>
  );
}

function Leave({ seat }: { seat: Seat }) {
  const { calls, act, close } = useTable();
  return (
    <Confirm
      title={`Give back ${seat.name}'s seat?`}
      action="Leave"
      onConfirm={() => act(calls.leave(seat.index))}
      onClose={close}
    >
      For a seat that was taken by mistake. The game waits until its right player takes it.
    </Confirm>
  );
}

function HandOver({ seat }: { seat: Seat }) {
  const { state, calls, close } = useTable();
  const { run, refusal } = useAction();
  const [bot, setBot] = useState(seat.open ? USUAL_BOT : "");
  const [link, setLink] = useState<{ token: string; seconds_left: number }>();
  async function handOver() {
    const { token, seconds_left } = await calls.handOver(seat.index, bot || null);
    if (token) setLink({ token, seconds_left });
    else close();
  }
  return (
    <Dialog title={seat.open ? "Seat a bot" : `Hand over ${seat.name}'s seat`} onClose={close}>
      {link ? (
        <>
          <p>
            This link brings that seat alone, and is shown only now.{" "}
            {link.seconds_left > 0 && `It works in ${period(link.seconds_left)}, unless refused.`}
          </p>
          <Share label="The seat's new link" path={seatLink(state.id, link.token)} />
        </>
      ) : (
        <>
          <p>
            {seat.open
              ? "A bot takes the seat, so that the game need not wait."
              : "For a player who is gone, or has lost their link. Everyone is told, and a person who holds the seat has time to refuse."}
          </p>
          <Row>
            <BotField label="Hand it to" value={bot} onChange={setBot}>
              {!seat.open && <option value="">A new link</option>}
            </BotField>
            <Button kind="primary" onClick={() => run(handOver)}>
              Hand it over
            </Button>
          </Row>
          <Problem of={refusal} />
        </>
      )}
    </Dialog>
  );
}
