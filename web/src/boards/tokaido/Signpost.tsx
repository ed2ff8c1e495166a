import { SeatMark } from "../../ui/board/SeatMark";
import { Button } from "../../ui/controls/Button";
import { Picture } from "./art/Picture";
import { TINTS } from "./art/spaces";
import styles from "./Signpost.module.css";
import { Menu } from "./Tray";
import { crestOf, nameOf, type Props } from "./types";

/** One line under the prompt: what the space pointed at would bring, or else who moves when. */
export function Signpost(props: Props & { pointed: number | null; phone: boolean }) {
  const { components, view, choices, pointed, phone } = props;
  const space = components.road.find((each) => each.index === pointed);
  const walk = choices?.walks.find((each) => each.space === pointed);
  if (space) {
    const shared = space.room === 2 && !walk ? " Room for two." : "";
    return (
      <div className={styles.signpost}>
        <span className={styles.emblem} style={{ background: TINTS[space.kind] }}>
          <Picture of={space.kind} size={30} />
        </span>
        <p>
          <b>{space.name}.</b> {walk?.text ?? space.text}
          {shared}
        </p>
        {walk && phone && (
          <Button kind="primary" onClick={() => props.play(walk.move, walk.warning)}>
            Walk
          </Button>
        )}
      </div>
    );
  }
  if (!choices && view.active !== null && view.menu[0]) {
    return (
      <div className={styles.signpost}>
        <Menu {...props} />
      </div>
    );
  }
  return (
    <div className={styles.signpost}>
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
    </div>
  );
}
