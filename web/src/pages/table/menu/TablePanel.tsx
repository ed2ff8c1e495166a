import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Button, LinkButton } from "../../../ui/controls/Button";
import { Confirm } from "../../../ui/controls/Dialog";
import { Check, Stack } from "../../../ui/controls/Form";
import { counted } from "../../../ui/words";
import { ManageTable } from "../../ManageTable";
import { listed, period } from "../../words";
import { reviewLink } from "../links";
import { GoOnline, Links } from "../online/Invite";
import { Notices } from "../online/Notices";
import { Seats } from "../online/Seats";
import { planLink } from "../plan/usePlan";
import { isMember, isOnline, useTable } from "../table";
import { Download } from "./Download";
import { Notes } from "./Notes";
import { Restore } from "./Restore";
import { StandingOrder } from "./StandingOrder";
import styles from "./TablePanel.module.css";

/** The seats, the table's terms, and all that can be done to a table besides moving. */
export function TablePanel() {
  const { state, game, calls, act, show } = useTable();
  const member = isMember(state);
  const held = state.seats.filter((seat) => seat.yours && !seat.bot).length;
  const playing = held > 0 && state.status === "playing";
  const opens = (label: string, dialog: ReactNode) => (
    <Button onClick={() => show(dialog)}>{label}</Button>
  );
  return (
    <Stack>
      <Seats />
      {member && state.status === "playing" && state.seats.some((seat) => seat.bot) && (
        <Check
          label="Hurry the bots"
          hint="They move with no pause for you to follow."
          checked={state.hurry}
          onChange={(hurry) => act(calls.change({ hurry }))}
        />
      )}
      <div className={styles.buttons}>
        {playing && !game.has_secrets && (
          <LinkButton href={planLink(state.id)}>Plan a turn</LinkButton>
        )}
        {playing && game.standing_orders && opens("Standing order", <StandingOrder />)}
        {playing && state.creator && held > 1 && opens("Go on online", <GoOnline />)}
        {opens("Links", <Links />)}
        {member && opens("Private notes", <Notes />)}
        {member && !state.is_over && opens("Turn notices", <Notices />)}
        {state.can_review && <LinkButton href={reviewLink(state.id)}>Review</LinkButton>}
        {state.view && opens("Download", <Download />)}
        {held > 0 && state.abandoned.length > 0 && opens("Restore moves", <Restore />)}
        {member && state.status === "playing" && opens("End the game", <EndGame />)}
        {member && opens(state.creator ? "Name or delete" : "Hide", <Manage />)}
      </div>
      <Terms />
    </Stack>
  );
}

function Terms() {
  const { state, game } = useTable();
  const { clock, pace, spectators } = state;
  const options = state.options.map((spelled) => {
    const [name, value] = spelled.split(":");
    const title = game.options.find((option) => option.name === name)?.title ?? spelled;
    return value ? `${title} (${value})` : title;
  });
  return (
    <p className="soft">
      {options.length ? `Options: ${listed(options)}.` : "No options."} Played{" "}
      {pace === "live" ? "live" : "over days"}
      {clock
        ? `, with ${period(clock.seconds)} each and ${period(clock.increment)} more a turn; a bot stands in when that runs out.`
        : ", with no clock."}
      {state.hints ? " Hints are on." : " Hints are off."}
      {spectators > 0 && ` ${counted(spectators, "spectator")}.`}
    </p>
  );
}

function EndGame() {
  const { state, calls, act, close } = useTable();
  return (
    <Confirm
      title="End the game now?"
      action={isOnline(state) ? "Ask the others" : "End it"}
      onConfirm={() => act(calls.propose({ kind: "stop", number: state.number }))}
      onClose={close}
    >
      It is scored as it stands{isOnline(state) && ", if everyone agrees"}.
    </Confirm>
  );
}

function Manage() {
  const { state, game, calls, close } = useTable();
  const [, navigate] = useLocation();
  return (
    <ManageTable
      table={state}
      title={game.title}
      calls={calls}
      onChanged={(change) => change === "named" || navigate("/")}
      onClose={close}
    />
  );
}
