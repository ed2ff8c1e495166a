import { SeatMark } from "../../ui/board/SeatMark";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls/Button";
import { Picture } from "./art/Picture";
import { TINTS } from "./art/spaces";
import { turnButtons } from "./crossroads/Amulets";
import styles from "./Signpost.module.css";
import { Menu } from "./Tray";
import { crestOf, nameOf, type Props, type Space, type Walk } from "./types";

/** Walks to a space. An amulet is not spent without asking. */
export function setOut({ components, play }: Props, { move, amulet, warning }: Walk) {
  play(move, amulet ? `This uses your amulet ${components.cards[amulet]?.name}.` : warning);
}

function Sign({ of }: { of: string }) {
  return (
    <span className={styles.emblem} style={{ background: TINTS[of] }}>
      <Picture of={of} size={30} />
    </span>
  );
}

/** A space's two choices as they are printed, for whoever cannot go there now. */
const usually = ({ components, view }: Props, space: Space) =>
  [space.kind, space.new_choice ?? ""].map((choice) => ({
    choice,
    text: view.piles[choice] === 0 ? "None is left." : components.choices[choice]?.text,
    open: view.piles[choice] !== 0,
  }));

/** One line under the prompt: what the space pointed at would bring, or else who moves when. */
export function Signpost(props: Props & { pointed: number | null; phone: boolean }) {
  const { components, view, choices, pointed, phone } = props;
  const space = components.road.find((each) => each.index === pointed);
  const walk = choices?.walks.find((each) => each.space === pointed);
  const look = classes(styles.signpost, "amulet" in components.choices && styles.tall);
  if (space) {
    const other = space.new_choice && (!walk || walk.options.length > 0);
    const shared = space.room === 2 && !walk ? " Room for two." : "";
    return (
      <div className={look}>
        {other ? (
          <ul className={styles.options}>
            {(walk?.options.length ? walk.options : usually(props, space)).map((option) => (
              <li key={option.choice} className={classes(!option.open && styles.closed)}>
                <Sign of={option.choice} />
                <p>
                  <b>{components.choices[option.choice]?.name}.</b> {option.text}
                </p>
              </li>
            ))}
          </ul>
        ) : (
          <>
            <Sign of={space.kind} />
            <p>
              <b>{space.name}.</b> {walk?.text ?? space.text}
              {shared}
            </p>
          </>
        )}
        {other && walk?.again && !phone && <p className={styles.again}>You would move again.</p>}
        {walk && phone && (
          <Button kind="primary" onClick={() => setOut(props, walk)}>
            Walk
          </Button>
        )}
      </div>
    );
  }
  if (!choices && view.active !== null && view.menu[0]) {
    return (
      <div className={look}>
        <Menu {...props} />
      </div>
    );
  }
  const buttons = turnButtons(props);
  if (buttons && phone) return <div className={look}>{buttons}</div>;
  return (
    <div className={look}>
      {view.day === 0 ? (
        <p className="soft">Each player keeps one of two travellers, in secret.</p>
      ) : (
        <ol aria-label="The order on the road" className={styles.order}>
          <li className="soft">
            {view.active === null
              ? "On the road, from the rear:"
              : `Day ${view.day}. Order of play:`}
          </li>
          {view.pawns.map(({ seat }) => (
            <li key={seat}>
              <SeatMark seat={crestOf(view, seat)} />{" "}
              <span className={phone && view.pawns.length > 2 ? "unseen" : undefined}>
                {nameOf(view, seat)}
              </span>
            </li>
          ))}
        </ol>
      )}
      {buttons}
    </div>
  );
}
