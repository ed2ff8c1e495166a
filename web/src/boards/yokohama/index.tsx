import { useState } from "react";
import { useSuggestedInSight } from "../../ui/board/clickable";
import { Stage } from "../../ui/layout/Stage";
import { usePhone } from "../../ui/media";
import { Glance, Holdings } from "./panels/Holdings";
import { Score } from "./panels/Score";
import { Shelf, useCramped } from "./panels/Shelf";
import { Achievements, Track, Triggers } from "./panels/Tracks";
import { type Props, SpotsContext, useTurn } from "./spots";
import { TownWindow } from "./town/TownWindow";
import { trayFor } from "./turn/Tray";
import styles from "./turn/Turn.module.css";
import { TurnBar } from "./turn/TurnBar";
import type { Scene } from "./types";

export default function YokohamaBoard(board: Props) {
  const { components, view, frame } = board;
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
        holdings={<Holdings {...scene} />}
        holdingsAt="left"
        glance={own && seat !== null && <Glance {...{ components, seat }} player={own} />}
        panels={panels}
        sideWidth={264}
        tab={
          tab && (tabbed || tab !== "cards")
            ? tab
            : phone
              ? "board"
              : tabbed && !frame.cramped
                ? "cards"
                : frame.panels[0]?.id
        }
        onTab={setTab}
      >
        <TownWindow {...{ board, turn, seat }} />
        {!phone && (tray || !cramped) && (
          <div className={styles.counter} data-asking={tray ? "" : undefined}>
            {tray ?? <Shelf {...scene} />}
          </div>
        )}
      </Stage>
    </SpotsContext>
  );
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
