import { PanZoom } from "../../../ui/board/PanZoom";
import { usePhone } from "../../../ui/media";
import { useSize } from "../../../ui/useSize";
import type { Props, Turn } from "../spots";
import { around, corners, fillingHeight, tableBox, townBox, USUAL_HEIGHT } from "./geometry";
import { Corners, Town } from "./Town";
import styles from "./Town.module.css";

/** The whole town, with tiles as tall as fills its place on the screen. */
export function TownWindow({
  board,
  turn,
  seat,
}: {
  board: Props;
  turn: Turn;
  seat: number | null;
}) {
  const { components, view } = board;
  const phone = usePhone();
  const [ref, size] = useSize<HTMLDivElement>();
  const boxOf = phone ? townBox : tableBox;
  const height = fillingHeight(components.rows, boxOf(components.rows, USUAL_HEIGHT).width, size);
  const scene = { components, view, seat, height };
  return (
    <div ref={ref} className={styles.window}>
      <PanZoom
        box={boxOf(components.rows, height)}
        label="The town"
        maxZoom={4}
        focus={phone ? inPlay(board, turn, height) : null}
        onBackground={() => turn.pick(null)}
      >
        <Town {...scene} />
        {!phone && <Corners {...scene} />}
      </PanZoom>
    </div>
  );
}

/** The part of the town that the question is about, for a small screen to keep in sight. */
function inPlay({ components, view, suggested }: Props, turn: Turn, height: number) {
  const { moves, picked, offers } = turn;
  const places = corners(components.rows, view.layout, height);
  const targets = moves.flatMap(({ kind, target }) => (kind !== "agent" && target) || []);
  const pointedOut = moves.flatMap(
    ({ move, target }) => (suggested.includes(move) && target) || [],
  );
  // Not what is only pointed at, or the town would slide from under the pointer.
  const way = picked && offers(picked.target)[0]?.way;
  const candidates = [way ?? [], pointedOut, targets, [view.action?.area ?? ""]];
  const ids = candidates.find((some) => some.some((id) => places.has(id))) ?? [];
  const points = ids.flatMap((id) => places.get(id) ?? []);
  return points.length ? around(points, height) : null;
}
