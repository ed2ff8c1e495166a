import type { ReactNode } from "react";
import { Button } from "../../../ui/controls/Button";
import { Glyph } from "../Glyph";
import type { Props, Turn } from "../spots";
import type { Choice, View } from "../types";
import { Terms } from "./Terms";
import { TICKETED, Ticket } from "./Tray";
import styles from "./Turn.module.css";

const STEPS = [
  { label: "Place", phases: ["opening", "placement"] },
  { label: "Move", phases: ["movement"] },
  { label: "Act", phases: ["action"] },
  { label: "Finish", phases: ["closing"] },
];
const ADDITIONAL = ["order", "achieve", "use"];
const HINTS: Record<string, string> = {
  opening: "Touch an area to place an assistant: one each in up to three areas, or two in one.",
  placement: "Each assistant adds 1 power, and opens the area to your president.",
  movement: "Choose a ringed area. Its way, its tolls and what it brings are shown first.",
  recall: "Touch an area to take one of your assistants back.",
  station: "Touch an area. Everyone has 1 more power there, for the rest of the game.",
  shift_from: "Touch the area that the assistant leaves.",
  shift_to: "Touch any other area. No president is paid.",
  port: "An order waits in your hand until you hold its goods. A hand holds three.",
  chinatown: "Each trade is of one item.",
  church: "Each kind that you donate adds 1 faith. The assistant stays there for good.",
  customs: "The assistant stays there for good.",
  construction: "A building adds 1 power here from now on, and brings its space's reward.",
  warehouse: "Only the pieces in your hand can be placed or built.",
  closing: "Orders, achievements and agents are used now, or before your next placement.",
  keep: "The other leaves the game unseen.",
  lab: "Each point by which your power falls short of a card costs 2 yen or 1 import.",
};

interface BarProps {
  board: Props;
  turn: Turn;
  phone: boolean;
  tray: ReactNode;
}

/** Where in the turn one is, what is pointed at, and the moves that no thing stands for. */
export function TurnBar({ board, turn, phone, tray }: BarProps) {
  const { view } = board;
  const extras = turn.moves.filter((choice) => ADDITIONAL.includes(choice.kind));
  return (
    <div className={styles.bar}>
      <Steps view={view} />
      <Reading {...{ board, turn }} extras={phone ? [] : extras} />
      {phone && tray && <div className={styles.tray}>{tray}</div>}
      {phone && extras.length > 0 && (
        <div className={styles.tickets}>
          {extras.map((choice) => (
            <Ticket key={choice.move} {...{ choice, board, turn }} />
          ))}
        </div>
      )}
      <Buttons {...{ board, turn }} />
    </div>
  );
}

function Steps({ view }: { view: View }) {
  const now = STEPS.findIndex(({ phases }) => phases.includes(view.phase));
  const ending = view.last_round === view.round ? "the last" : "one more follows";
  return (
    <div className={styles.steps}>
      <p data-ending={view.last_round ? "" : undefined}>
        {view.round ? `Round ${view.round}` : "Set-up"}
        {view.last_round ? `: ${ending}` : ""}
        {view.action?.by_agent && ", an agent acts"}
      </p>
      <ol aria-label="The steps of a turn">
        {STEPS.map(({ label }, at) => (
          <li
            key={label}
            aria-current={at === now ? "step" : undefined}
            data-done={at < now || undefined}
          >
            {label}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Reading({ board, turn, extras }: { board: Props; turn: Turn; extras: Choice[] }) {
  const { preview, regard, sending } = turn;
  const hint = sending
    ? "Touch a ringed area: the agent acts there with your pieces' power."
    : board.choices && HINTS[board.view.question];
  const kinds = new Set(extras.map((choice) => choice.kind));
  const also = [
    kinds.has("order") && "complete an order",
    kinds.has("achieve") && "claim an achievement",
    kinds.has("use") && "use a technology",
  ].filter(Boolean);
  return (
    <div className={styles.reading} data-picked={turn.picked ? "" : undefined}>
      {preview ? (
        <p>
          <b>{preview.label}.</b> <Terms choice={preview} />
          <br />
          {preview.note && `${preview.note}. `}
          {preview.reveals && <i>This shows a card, so it cannot be taken back. </i>}
          {regard && !preview.note && <span className="soft">{regard.about}</span>}
        </p>
      ) : (
        <p>
          {also.length > 0 && <b className={styles.also}>You can {also.join(", ")}. </b>}
          {regard ? regard.about : <span className="soft">{hint}</span>}
        </p>
      )}
    </div>
  );
}

function Buttons({ board, turn }: { board: Props; turn: Turn }) {
  const { moves, picked, sending } = turn;
  const offered = picked ? turn.offers(picked.target) : [];
  const plain = moves.filter(({ target, kind }) => !target && !TICKETED.includes(kind));
  const agents = moves.filter((choice) => choice.kind === "agent");
  const button = (choice: Choice, text: ReactNode, primary: boolean) => (
    <Button
      key={choice.move}
      kind={primary ? "primary" : "plain"}
      suggested={board.suggested.includes(choice.move)}
      data-move={choice.move}
      onClick={() => turn.make(choice)}
      {...turn.weighing(choice)}
    >
      {text}
    </Button>
  );
  const wayName = ({ tolls }: Choice) =>
    `Past ${tolls.map(({ tile }) => board.components.tiles[tile]?.name).join(", ")}`;
  if (offered.length > 0) {
    return (
      <div className={styles.buttons}>
        <Button onClick={() => turn.pick(null)}>Cancel</Button>
        {offered.map((choice) => button(choice, offered[1] ? wayName(choice) : "Confirm", true))}
      </div>
    );
  }
  return (
    <div className={styles.buttons}>
      {agents.length > 0 && (
        <Button
          aria-pressed={sending}
          suggested={!sending && agents.some((choice) => board.suggested.includes(choice.move))}
          onClick={() => turn.setSending(!sending)}
        >
          <Glyph kind="agents" size={20} /> Send an agent
        </Button>
      )}
      {plain.map((choice) => button(choice, choice.label, choice.kind === "end"))}
    </div>
  );
}
