import { useMemo } from "react";
import { PanZoom } from "../../ui/board/PanZoom";
import { useDraft } from "../../ui/board/useDraft";
import { Stage } from "../../ui/layout/Stage";
import { usePhone, useSideways } from "../../ui/media";
import { useSize } from "../../ui/useSize";
import { useForcedPass } from "./crossroads/Amulets";
import { Die } from "./crossroads/Die";
import { Piles } from "./crossroads/Piles";
import { Glance, Holdings } from "./Holdings";
import { layOut, pointAt, stationOf } from "./layout";
import styles from "./Print.module.css";
import { Road } from "./Road";
import { Cartouche, Scenery } from "./Scenery";
import { Signpost } from "./Signpost";
import { Standings, Tally } from "./Standings";
import { Tray } from "./Tray";
import type { Props } from "./types";

export default function TokaidoBoard(props: Props) {
  const { components, view, frame } = props;
  const phone = usePhone();
  const sideways = useSideways();
  const [print, { width, height }] = useSize<HTMLDivElement>();
  const aspect = width ? height / width : phone ? 1.4 : 0.65;
  const layout = useMemo(
    () => layOut(components.road, aspect, sideways),
    [components.road, aspect, sideways],
  );

  // What is pointed at, or half chosen, belongs to one question.
  const question = JSON.stringify([view.step, view.active, view.pawns]);
  const [pointed, point] = useDraft<number | null>(question, null);

  useForcedPass(props, question);

  const active = view.pawns.find((pawn) => pawn.seat === view.active);
  const low = pointAt(layout, stationOf(layout, active?.space ?? 0)).y > layout.height * 0.55;
  const holdings = (
    <>
      <Holdings {...props} />
      {phone && <Tally {...props} />}
      {phone && <Piles {...props} />}
    </>
  );
  return (
    <Stage
      frame={frame}
      boardLabel="Road"
      sideWidth={420}
      holdings={holdings}
      glance={<Glance {...props} />}
      actions={<Signpost {...props} pointed={pointed} phone={phone} />}
    >
      <div ref={print} className={styles.print}>
        <PanZoom
          box={{ x: 0, y: 0, width: layout.width, height: layout.height }}
          label="The road"
          maxZoom={3}
          fitsPhone
          onBackground={() => point(null)}
        >
          <Scenery layout={layout} />
          <Cartouche
            layout={layout}
            from={components.road[0]?.name}
            to={components.road.at(-1)?.name}
          />
          <Road {...props} layout={layout} pointed={pointed} onPoint={point} />
        </PanZoom>
        {!phone && <Piles {...props} />}
        <Tray key={question} {...props} high={low} />
        <Die view={view} />
      </div>
      {!phone && <Standings {...props} />}
    </Stage>
  );
}
