import { useState } from "react";
import { useSuggestedInSight } from "../../ui/board/clickable";
import { PanZoom } from "../../ui/board/PanZoom";
import { Stage } from "../../ui/layout/Stage";
import { usePhone } from "../../ui/media";
import { Glance, Holdings } from "./panels/Holdings";
import { Score } from "./panels/Score";
import { Shelf, useCramped } from "./panels/Shelf";
import { Achievements, Track, Triggers } from "./panels/Tracks";
import { type Props, SpotsContext, type Turn, useTurn } from "./spots";
import { around, corners, tableBox, townBox } from "./town/geometry";
import { Corners, Town } from "./town/Town";
import { trayFor } from "./turn/Tray";
import styles from "./turn/Turn.module.css";
import { TurnBar } from "./turn/TurnBar";
import type { Scene } from "./types";

export default function YokohamaBoard(board: Props) {
  const { components, view, frame, sharedScreen } = board;
  const scene = { components, view };
  const phone = usePhone();
  const cramped = useCramped() || Boolean(frame.cramped);
  const turn = useTurn(board);
  useSuggestedInSight(board.suggested);
  const [tab, setTab] = useState<string>();
  const seat = board.seat ?? view.turn;
  const own = seat === null ? undefined : view.players[seat];
  const tray = trayFor(board, turn);
  // The starting order is chosen with the whole table in view, though its tray covers the rows.
  const tabbed = cramped || view.question === "keep";
  const panels = [
    ...(tabbed
      ? [{ id: "cards", label: "Cards", content: <CardsPanel {...scene} seat={seat} /> }]
      : []),
    { id: "score", label: "Score", content: <Score {...scene} /> },
  ];
  return (
    <SpotsContext value={turn}>
      <Stage
        frame={frame}
        boardLabel="Town"
        actions={view.phase !== "over" && <TurnBar {...{ board, turn, phone, tray }} />}
        holdings={<Holdings {...scene} sharedScreen={sharedScreen} />}
        holdingsAt="left"
        glance={
          own && seat !== null && <Glance {...{ components, seat, sharedScreen }} player={own} />
        }
        panels={panels}
        sideWidth={264}
        tab={tab && (tabbed || tab !== "cards") ? tab : phone ? "board" : frame.panels[0]?.id}
        onTab={setTab}
      >
        <PanZoom
          box={(phone ? townBox : tableBox)(components.rows)}
          label="The town"
          maxZoom={4}
          focus={phone ? inPlay(board, turn) : null}
          focusScale={0.8}
          onBackground={() => turn.pick(null)}
        >
          <Town {...scene} seat={seat} />
          {!phone && <Corners {...scene} seat={seat} />}
        </PanZoom>
        {!phone && (tray || !cramped) && (
          <div className={styles.counter} data-asking={tray ? "" : undefined}>
            {tray ?? <Shelf {...scene} />}
          </div>
        )}
      </Stage>
    </SpotsContext>
  );
}

/** The part of the town that the question is about, for a small screen to keep in sight. */
function inPlay({ components, view, suggested }: Props, { moves, picked, offers }: Turn) {
  const places = corners(components.rows, view.layout);
  const targets = moves.flatMap(({ kind, target }) => (kind !== "agent" && target) || []);
  const pointedOut = moves.flatMap(
    ({ move, target }) => (suggested.includes(move) && target) || [],
  );
  // Not what is only pointed at, or the town would slide from under the pointer.
  const way = picked && offers(picked.target)[0]?.way;
  const candidates = [way ?? [], pointedOut, targets, [view.action?.area ?? ""]];
  const ids = candidates.find((some) => some.some((id) => places.has(id))) ?? [];
  const points = ids.flatMap((id) => places.get(id) ?? []);
  return points.length ? around(points) : null;
}

function CardsPanel({ seat, ...scene }: Scene & { seat: number | null }) {
  return (
    <div className={styles.cards}>
      <Shelf {...scene} stacked />
      <Achievements {...scene} seat={seat} />
      <Track board="church" {...scene} />
      <Track board="customs" {...scene} />
      <Triggers {...scene} />
    </div>
  );
}
