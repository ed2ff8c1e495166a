/** What can be clicked on the map: hexes for tiles and the port, stops for stations and routes. */

import type { ComponentProps } from "react";
import { clickable, marks } from "../../../ui/board/clickable";
import { useActs } from "../acts";
import type { RunEditor } from "../operating/run";
import type { Table } from "../types";
import { byId, hexName, money } from "../words";
import { APOTHEM, hexOutline, moved } from "./geometry";
import { badgeBox, type DrawnHex } from "./HexMap";
import styles from "./map.module.css";
import type { Placing } from "./placing";

const [RING, INNER_RING] = [93, 82];
/** The radius of the ring around a stop, by its number of slots. */
const HALOS = [30, 35, 59, 63, 68];

/** A hex in words, for those who cannot see it. */
function described({ hex, face, state }: DrawnHex): string {
  const stations = state?.slots.flat().filter(({ reserved }) => !reserved) ?? [];
  return [
    hexName(hex),
    state?.tile && `${face.colour} tile ${state.tile}`,
    stations.length && `stations of ${stations.map(({ corporation }) => corporation).join(", ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}

interface HexProps extends Table {
  hexes: DrawnHex[];
  placing: Placing;
}

/** The power that can lay a tile on this hex now, if any. */
function powerAt({ powers }: Placing, id: string) {
  for (const power of powers) {
    const site = power.track.find(({ hex, lays }) => hex === id && lays.length);
    if (site) return { site, company: power.private };
  }
  return null;
}

export function HexTargets(props: HexProps & { onAnchor: (element: Element | null) => void }) {
  const { components, changed, hexes, placing, onAnchor } = props;
  const { choose, explain, isSuggested } = useActs();
  const picked = placing.trial?.site.hex;
  return hexes.map((drawn) => {
    const { id } = drawn.hex;
    const outline = (radius?: number) => hexOutline(drawn.layout.tilt, radius);
    const port = placing.ports.find(({ hex }) => hex === id);
    const site = placing.sites.find(({ hex }) => hex === id);
    const power = powerAt(placing, id);
    const refusal = site?.forbidden;
    let offer: Parameters<typeof clickable>[0] = {
      label: described(drawn),
      onSelect: power
        ? () => placing.trySite(power.site, power.company)
        : refusal && (() => explain(refusal)),
    };
    if (port) {
      const label = `Place the port at ${hexName(drawn.hex)}`;
      offer = { label, can: true, suggested: isSuggested(port), onSelect: () => choose(port) };
    } else if (site?.lays.length) {
      offer = {
        label: `Lay a tile on ${offer.label}${site.cost ? `, for ${money(components, site.cost)}` : ""}`,
        can: picked === undefined,
        selected: picked === id,
        suggested: site.lays.some(isSuggested),
        onSelect: () => placing.trySite(site),
      };
    }
    return (
      <g
        key={id}
        ref={picked === id ? onAnchor : undefined}
        transform={moved(drawn.centre)}
        {...clickable({ ...offer, className: styles.quiet })}
      >
        <path d={outline()} className={styles.reach} />
        {changed.includes(id) && (
          <g className={marks({ changed: true })}>
            <path d={outline(INNER_RING)} className={styles.casing} />
            <path d={outline(INNER_RING)} className="halo" />
          </g>
        )}
        {(offer.can || offer.selected) && <path d={outline(RING)} className={styles.casing} />}
        <path d={outline(RING)} className="halo" />
      </g>
    );
  });
}

/** A private's badge on a hex, for using its power there. */
export function PowerTargets({ components, hexes, placing }: HexProps) {
  const { isSuggested } = useActs();
  return hexes.map(({ hex, centre, layout: { badge } }) => {
    const power = powerAt(placing, hex.id);
    if (!power || !badge) return null;
    return (
      <g
        key={hex.id}
        transform={moved({ x: centre.x + badge.x, y: centre.y + badge.y })}
        {...clickable({
          label: `Use ${byId(components.privates, power.company).name} on ${hexName(hex)}`,
          can: true,
          suggested: power.site.lays.some(isSuggested),
          onSelect: () => placing.trySite(power.site, power.company),
        })}
      >
        <rect {...badgeBox(power.company, 8)} className="halo" />
      </g>
    );
  });
}

interface StopProps extends ComponentProps<"g"> {
  drawn: DrawnHex;
  stop: number;
  /** Whether it wears a ring that must show on a tile of any colour. */
  cased: boolean;
}

/** A lone stop takes the clicks of its whole hex, so that a finger finds it. */
function StopTarget({ drawn, stop, cased, children, ...rest }: StopProps) {
  const placed = drawn.layout.stops[stop];
  if (!placed) return null;
  const alone = drawn.layout.stops.length === 1;
  const { x, y } = placed.at;
  const radius = HALOS[placed.slots.length] ?? APOTHEM;
  const ring = (className?: string) =>
    placed.stop.kind === "offboard" ? (
      <path d={hexOutline(drawn.layout.tilt, RING)} className={className} />
    ) : (
      <circle cx={x} cy={y} r={radius} className={className} />
    );
  return (
    <g transform={moved(drawn.centre)} {...rest}>
      {alone ? (
        <path d={hexOutline(drawn.layout.tilt)} className={styles.reach} />
      ) : (
        <circle cx={x} cy={y} r={46} className={styles.reach} />
      )}
      {cased && ring(styles.casing)}
      {ring("halo")}
      <g transform={moved({ x, y: y + radius + 6 })}>{children}</g>
    </g>
  );
}

const stopName = ({ hex, face }: DrawnHex, stop: number) =>
  face.stops.length > 1 ? `${hexName(hex)}, ${face.stops[stop]?.kind} ${stop + 1}` : hexName(hex);

export function StationTargets({
  components,
  view,
  choices,
  hexes,
}: Table & { hexes: DrawnHex[] }) {
  const { choose, isSuggested } = useActs();
  return choices?.stations.map((choice) => {
    const drawn = hexes.find(({ hex }) => hex.id === choice.hex);
    if (!drawn) return null;
    const cost = choice.cost ? money(components, choice.cost) : "free";
    const what =
      choice.corporation === view.acting ? "a station" : `the station of ${choice.corporation}`;
    const name = stopName(drawn, choice.stop);
    return (
      <StopTarget
        key={name}
        drawn={drawn}
        stop={choice.stop}
        cased={choice.move !== null}
        {...clickable({
          label: choice.move ? `Place ${what} in ${name} for ${cost}` : `No station in ${name}`,
          can: choice.move !== null,
          suggested: isSuggested(choice),
          onSelect: () => choose(choice),
        })}
      >
        {choice.move && <text className={styles.cost}>{cost}</text>}
      </StopTarget>
    );
  });
}

export function RouteTargets({ editor, hexes }: { editor: RunEditor; hexes: DrawnHex[] }) {
  const route = editor.train === null ? undefined : editor.run?.routes[editor.train];
  return hexes.flatMap((drawn) =>
    drawn.face.stops.map((_, index) => {
      const name = stopName(drawn, index);
      const edit = route?.edits.find(
        ({ hex, stop, forbidden }) => hex === drawn.hex.id && stop === index && !forbidden,
      );
      const verb = !edit ? "Stop:" : edit.shortens ? "Cut the route at" : "Run to";
      return (
        <StopTarget
          key={name}
          drawn={drawn}
          stop={index}
          cased={Boolean(edit && !edit.shortens)}
          {...clickable({
            label: `${verb} ${name}`,
            can: edit && !edit.shortens,
            selected: edit?.shortens,
            onSelect: () => editor.clickStop(drawn.hex.id, index),
            className: `${styles.quiet} ${styles.stop}`,
          })}
        />
      );
    }),
  );
}
