import { useRef } from "react";
import { clickable } from "../../ui/board/clickable";
import { classes } from "../../ui/classes";
import { INK } from "./art/ink";
import { Emblem } from "./art/Picture";
import { TINTS } from "./art/spaces";
import { type Layout, pointAt, stationOf, stretch } from "./layout";
import { Pawn } from "./Pawn";
import styles from "./Print.module.css";
import { setOut } from "./Signpost";
import { crestOf, nameOf, type Props, type Space } from "./types";

interface RoadProps extends Props {
  layout: Layout;
  /** The space that is pointed at, whose cost and gain the action bar shows. */
  pointed: number | null;
  onPoint: (space: number | null) => void;
}

/** The spaces, and the travellers on them. */
export function Road(props: RoadProps) {
  const { components, view, choices, layout, pointed } = props;
  const rear = stationOf(layout, view.pawns[0]?.space ?? 0);
  const aimed = choices?.walks.some((walk) => walk.space === pointed);
  return (
    <>
      {aimed && pointed !== null && (
        <path d={stretch(layout, rear, stationOf(layout, pointed))} className={styles.way} />
      )}
      {components.road.map((space) => (
        <Stop
          key={space.index}
          {...props}
          space={space}
          passed={view.active !== null && stationOf(layout, space.index) < rear}
        />
      ))}
      {view.pawns
        .toSorted((a, b) => a.seat - b.seat)
        .map((pawn) => (
          <Pawn
            key={pawn.seat}
            layout={layout}
            crest={crestOf(view, pawn.seat)}
            player={view.players[pawn.seat]}
            station={stationOf(layout, pawn.space)}
            offset={standing(props, pawn.space, pawn.place)}
            active={view.day > 0 && pawn.seat === view.active}
          />
        ))}
    </>
  );
}

/** Travellers on one space stand in a file, the earliest furthest along the road. */
function standing({ components, view, layout }: RoadProps, index: number, place: number) {
  const space = components.road.find((each) => each.index === index);
  const station = stationOf(layout, index);
  const onward =
    pointAt(layout, station + 40).x < pointAt(layout, Math.max(0, station - 1)).x ? -1 : 1;
  if (space?.kind !== "inn")
    return { x: space?.room === 2 ? onward * (0.55 - 1.1 * place) : 0, y: -0.78 };
  const guests = view.pawns.filter((pawn) => pawn.space === index).length;
  const gap = guests > 3 && layout.small ? 0.78 : 0.95;
  // A long file leans inward, to stay on the print.
  const { x } = pointAt(layout, station);
  const spare = Math.min(x, layout.width - x) / layout.radius - ((guests - 1) / 2) * gap - 0.7;
  const inward = Math.max(0, -spare) * (x < layout.width / 2 ? 1 : -1);
  return { x: inward + onward * ((guests - 1) / 2 - place) * gap, y: -1.08 };
}

function Stop(props: RoadProps & { space: Space; passed: boolean }) {
  const { components, view, choices, layout, space, passed, pointed, onPoint } = props;
  // A finger cannot hover, so its first touch shows what a stop brings and its second walks.
  const finger = useRef(false);
  const walk = choices?.walks.find((each) => each.space === space.index);
  const rule = choices?.closed.find((each) => each.space === space.index)?.rule;
  const here = view.pawns.filter((pawn) => pawn.space === space.index);
  const { x, y } = pointAt(layout, stationOf(layout, space.index));
  const inn = space.kind === "inn";
  const radius = layout.radius * (inn ? 1.3 : 1);
  const reach = Math.max(radius + 4, 22.5);

  const guest = here.at(0);
  const settled = guest && (guest.seat !== view.active || view.step === "walk");
  // In Crossroads, a traveller's latest card may be from an earlier stop.
  const meets = space.kind === "encounter" && !space.new_choice && settled;
  const met = meets && view.players[guest.seat]?.encounters.at(-1);
  const other =
    walk?.amulet ?? (view.piles[space.new_choice ?? ""] === 0 ? null : space.new_choice);
  const caption = met ? components.encounters[met]?.name : inn && space.name;
  const company = here.map((pawn) => nameOf(view, pawn.seat)).join(", ");

  const gain = walk?.coins ? `+${walk.coins}` : walk?.gain;
  const half = 3.6 * (gain?.length ?? 0);

  const onSelect = () => {
    const previewing = finger.current && pointed !== space.index;
    finger.current = false;
    onPoint(walk && !previewing ? null : space.index);
    if (walk && !previewing) setOut(props, walk);
    if (rule) props.explain(rule);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: `clickable` gives it the role of a button
    <g
      transform={`translate(${x} ${y})`}
      onPointerDown={(event) => {
        finger.current = event.pointerType !== "mouse";
      }}
      onPointerEnter={(event) => event.pointerType === "mouse" && onPoint(space.index)}
      onPointerLeave={(event) => event.pointerType === "mouse" && onPoint(null)}
      onFocus={(event) => event.target.matches(":focus-visible") && onPoint(space.index)}
      {...clickable({
        label: `${space.name}, space ${space.index}. ${walk?.text ?? company}`.trim(),
        can: Boolean(walk),
        changed: here.length > 0 && props.changed.includes(`space:${space.index}`),
        suggested: walk && props.suggested.includes(walk.move),
        selected: walk && pointed === space.index,
        className: classes(styles.stop, passed && styles.passed),
        onSelect,
      })}
    >
      <circle r={reach} fill="transparent" />
      <circle className="halo" r={radius + (layout.small ? 3 : 4)} />
      <circle r={radius} fill="var(--road)" />
      <g className={styles.face}>
        <circle r={radius} fill={TINTS[space.kind]} className={styles.rim} />
        <Emblem of={met || space.kind} size={radius * (met ? 1.5 : 1.62)} />
        {other && (
          <g transform={`translate(${-0.86 * radius} ${-0.68 * radius})`}>
            <circle r={0.47 * radius} fill={TINTS[other] ?? TINTS.amulet} className={styles.rim} />
            <Emblem of={other} size={0.76 * radius} />
          </g>
        )}
        {!inn && space.room > 1 && (
          <g
            transform={`translate(${0.76 * radius} ${-0.72 * radius}) scale(${layout.small ? 0.8 : 1})`}
          >
            <circle r={7} fill={TINTS[space.kind]} className={styles.rim} />
            <text y={3.8} fontSize={11} fontWeight={700} textAnchor="middle" fill={INK}>
              {space.room}
            </text>
          </g>
        )}
      </g>
      {caption && (
        <text
          y={radius + (layout.small ? 9 : 18)}
          fontSize={layout.small ? 10 : 14}
          className={styles.caption}
        >
          {caption}
        </text>
      )}
      {gain && (
        <g
          className={styles.gain}
          transform={`translate(0 ${radius + (layout.small ? 3 : 7)}) scale(${layout.small ? 0.82 : 1})`}
        >
          <rect x={-half - 10} y={-8.5} width={2 * half + 20} height={17} rx={8.5} />
          <g transform={`translate(${-half - 1})`}>
            <Emblem of={walk?.coins ? "coin" : "point"} size={13} />
          </g>
          <text x={6} y={4.3}>
            {gain}
          </text>
        </g>
      )}
    </g>
  );
}
