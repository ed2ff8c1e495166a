import { useMemo, useState } from "react";
import { useSuggestedInSight } from "../../ui/board/clickable";
import { useDraft } from "../../ui/board/useDraft";
import { Stage } from "../../ui/layout/Stage";
import { mediaHook, usePhone } from "../../ui/media";
import type { BoardProps } from "../board";
import { Actions } from "./Actions";
import { ActsContext } from "./acts";
import { HexMap } from "./map/HexMap";
import { MapScene } from "./map/MapScene";
import { usePlacing } from "./map/placing";
import { TilePicker } from "./map/TilePicker";
import { useRunEditor } from "./operating/run";
import { Spreadsheet } from "./panels/Spreadsheet";
import { type Scene, Strip } from "./panels/Strip";
import { TileSupply, TrainSupply } from "./panels/Supplies";
import { Market } from "./stock/Market";
import { StockRound } from "./stock/StockRound";
import type { RailChoices, RailComponents, RailView, Table } from "./types";

const useWide = mediaHook("(min-width: 1440px)");

type Props = BoardProps<RailComponents, RailView, RailChoices>;

export default function RailBoard({ play, explain, ask, suggested, outOfTurn, ...props }: Props) {
  useSuggestedInSight(suggested);
  return (
    <ActsContext value={{ play, explain, ask, suggested, outOfTurn }}>
      <Board {...props} />
    </ActsContext>
  );
}

function Board({ components, view, choices, changed, frame }: Table & Pick<Props, "frame">) {
  const table = { components, view, choices, changed };
  const phone = usePhone();
  const wide = useWide();
  // A view comes again with every chat message, and half-made moves must outlive that.
  const position = useMemo(() => JSON.stringify(view), [view]);
  const editor = useRunEditor(position, Boolean(choices?.run));
  const placing = usePlacing(table, position);
  const [anchor, setAnchor] = useState<Element | null>(null);
  const [tab, setTab] = useState<string>();

  // The board turns to where the moves are; a player's own choice lasts until it next would.
  const mustSell = choices?.sales.some(({ move }) => move) && choices.emergency?.to_raise;
  const onMap = view.to_move === null || (view.round.kind === "operating" && !mustSell);
  const [chosenScene, setScene] = useDraft<Scene>(
    `${onMap} ${choices && view.step}`,
    onMap ? "map" : "shares",
  );
  // A power in hand needs the map, and whoever turns away from it puts the power back.
  const scene = placing.isHeld ? "map" : chosenScene;
  function onScene(next: Scene) {
    placing.take(null);
    setScene(next);
  }
  function onHand(id: string | null) {
    placing.take(id);
    if (phone) setTab("board");
  }
  const picker = placing.trial && scene === "map" && (
    <TilePicker
      key={placing.trial.site.hex}
      {...table}
      {...{ placing, anchor }}
      trial={placing.trial}
    />
  );

  const aims = choices?.dividends.map(({ cell, kind }) => ({
    cell,
    label: kind === "payout" ? "pay" : "hold",
  }));
  const otherScene =
    scene === "map"
      ? { label: "Market", content: <Market {...{ components, view, aims }} compact /> }
      : { label: "Map", content: <HexMap components={components} view={view} /> };
  return (
    <Stage
      frame={frame}
      sideWidth={view.players.length > 4 && wide ? 500 : 450}
      tab={tab ?? (phone ? "board" : frame.panels[0]?.id)}
      onTab={setTab}
      holdings={<Spreadsheet {...table} />}
      actions={
        (phone && picker) ||
        (view.to_move !== null && (
          <Actions {...table} editor={editor} inHand={placing.inHand} onHand={onHand} />
        ))
      }
      panels={[
        ...(phone ? [] : [{ id: "other-scene", ...otherScene }]),
        { id: "trains", label: "Trains", content: <TrainSupply {...table} /> },
        { id: "tiles", label: "Tiles", content: <TileSupply {...table} /> },
      ]}
    >
      <Strip {...table} scene={scene} onScene={onScene} />
      {scene === "map" ? (
        <MapScene {...table} {...{ editor, placing }} onAnchor={setAnchor} />
      ) : (
        <StockRound {...table} onHand={onHand} />
      )}
      {!phone && picker}
    </Stage>
  );
}
