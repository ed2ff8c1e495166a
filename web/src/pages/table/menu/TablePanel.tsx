import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { Button, LinkButton } from "../../../ui/controls/Button";
import { Confirm } from "../../../ui/controls/Dialog";
import { Check, Stack } from "../../../ui/controls/Form";
import { counted } from "../../../ui/words";
import { ManageTable } from "../../ManageTable";
import { listed, period } from "../../words";
import { planLink, reviewLink } from "../links";
import { GoOnline, Links } from "../online/Invite";
import { Notices } from "../online/Notices";
import { Seats } from "../online/Seats";
import { chooseSounds, wantsSounds } from "../online/sounds";
import { isOnline, useTable } from "../table";
import { Download } from "./Download";
import { Notes } from "./Notes";
import { Restore } from "./Restore";
import { StandingOrder } from "./StandingOrder";
import styles from "./TablePanel.module.css";

/** The seats, the table's terms, and all that can be done to a table besides moving. */
export function TablePanel() {
  const { state, game, calls, act, show } = useTable();
  const { member } = state;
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
      <Sounds />
      <div className={styles.buttons}>
        {playing && <LinkButton href={planLink(state.id)}>Plan a turn</LinkButton>}
        {playing && game.standing_orders && opens("Standing order", <StandingOrder />)}
        {playing && state.creator && held > 1 && opens("Go on online", <GoOnline />)}
        {opens("Links", <Links />)}
        {member && opens("Private notes", <Notes />)}
        {member && !state.is_over && opens("Turn notices", <Notices />)}
        {state.can_review && <LinkButton href={reviewLink(state.id)}>Review</LinkButton>}
        {state.view && opens("Download", <Download />)}
        {held > 0 && state.abandoned.length > 0 && opens("Restore moves", <Restore />)}
        {(playing || (state.creator && state.status === "playing" && !isOnline(state))) &&
          opens("End the game", <EndGame />)}
        {member && opens(state.creator ? "Name or delete" : "Hide", <Manage />)}
      </div>
      <Terms />
    </Stack>
  );
}

function Sounds() {
  const [on, setOn] = useState(wantsSounds.get);
  function change(wanted: boolean) {
    chooseSounds(wanted);
    setOn(wanted);
  }
  return (
    <Check
      label="Sounds"
      hint="A chime for your turn, a tick for a move."
      checked={on}
      onChange={change}
    />
  );
}

function Terms() {
  const { state, game } = useTable();
  const { clock, night, pace, spectators } = state;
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
      {clock &&
        night &&
        ` Clocks pause from ${night.start}:00 to ${night.end}:00, ${night.zone.replaceAll("_", " ")} time.`}
      {state.hints ? " Hints are on." : " Hints are off."}
      {state.site_number && (
        <>
          {" "}
          Imported from{" "}
          <a href={`https://18xx.games/game/${state.site_number}`} target="_blank" rel="noreferrer">
            game {state.site_number} on 18xx.games
          </a>
          .
        </>
      )}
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
