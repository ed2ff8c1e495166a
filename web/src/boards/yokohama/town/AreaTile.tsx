import type { Point } from "../../../ui/board/camera";
import { seatColour } from "../../../ui/board/SeatMark";
import { inWords } from "../Amounts";
import { Glyph } from "../Glyph";
import { useSpots } from "../spots";
import type { Scene, Tile, View } from "../types";
import { type Bands, forecourtPlaces, WIDTH } from "./geometry";
import { Cubes, PLOT, PLOTS, Plot, Reward } from "./Pieces";
import { Scene as Picture } from "./scenes";
import styles from "./Town.module.css";

interface Props extends Scene {
  id: string;
  /** Whose power is shown. */
  seat: number | null;
  bands: Bands;
}

/** What the figures of an area count, where it gives no good. */
const COUNTED: Record<string, string> = {
  port: "order",
  lab: "gear",
  agency: "warehouse",
  chinatown: "trades",
  church: "faith",
  customs: "imports",
};
const NEAR_BUILDING = 3; // the power from which a site's rewards are set in full colour
const SMALL_PRINT = 1.2; // the most that a plot's reward can be enlarged

export const placesIn = (view: View, id: string, bands: Bands) =>
  forecourtPlaces(
    view.areas[id]?.assistants ?? [],
    view.players.map(({ president }) => president === id),
    bands.pieces,
  );

/** One block of the town: its scene, what it gives, its token, its plots, and who is there. */
export function AreaTile({ id, seat, bands, components, view }: Props) {
  const { spot, offers, preview, changed } = useSpots();
  const tile = components.tiles[id];
  const area = view.areas[id];
  if (!tile) return null;
  const { height, print } = bands;
  const site = components.sites[area?.site ?? ""];
  const token = components.tokens[area?.token ?? ""];
  const offer = preview?.target === id ? preview : offers(id)[0];
  const acting = view.action?.area === id ? view.action : null;
  const promised = offer && (offer === preview || offer.kind !== "place") ? offer.power : null;
  const power = acting?.power ?? promised ?? area?.power_on_arrival[seat ?? -1] ?? 1;
  const plots = site ? [...site.shops, site.house] : [];
  const owners = area ? [...area.shops, area.house] : [];
  const { scale, places } = placesIn(view, id, bands);
  const plotHeight = bands.forecourt - bands.plots;
  const tokenSize = Math.min(print, 1.8);
  const tokenY = print > SMALL_PRINT ? 17 * print + 14 * tokenSize : 14 * print + 1;
  return (
    <>
      <g {...spot(id, about(id, tile, { components, view }))}>
        <rect
          className={styles.forecourt}
          data-water={!area || undefined}
          {...{ height }}
          width={WIDTH}
        />
        <g className={styles.picture}>
          <Picture tile={tile} height={bands.plots} />
        </g>
        <Name {...{ tile, print }} acting={Boolean(acting) || view.pending === id} />
        {area ? (
          <Yield
            {...{ tile, bands }}
            seat={acting ? view.turn : seat}
            power={power}
            present={Boolean(acting ?? promised ?? area.assistants[seat ?? -1])}
          />
        ) : (
          <text
            className={styles.canal}
            x={WIDTH / 2}
            y={bands.forecourt + 5}
            fontSize={12 * print}
          >
            {print > 1.5 ? "1 yen" : "1 yen to cross"}
          </text>
        )}
        {token && (
          <g transform={`translate(${WIDTH - 14 * tokenSize - 1} ${tokenY}) scale(${tokenSize})`}>
            <circle className={styles.token} r={13} />
            <Reward of={token} />
          </g>
        )}
        <g
          className={styles.site}
          data-near={seat === null || power >= NEAR_BUILDING || undefined}
          transform={`translate(0 ${bands.plots})`}
        >
          {plots.map((reward, at) => (
            <Plot
              // biome-ignore lint/suspicious/noArrayIndexKey: a site's spaces are fixed
              key={at}
              {...{ at, reward }}
              owner={owners[at] ?? null}
              height={plotHeight}
              print={print > SMALL_PRINT ? 0 : print}
            />
          ))}
        </g>
        {area?.station && (
          <Glyph kind="station" x={WIDTH - 18} y={bands.plots - 12} size={26 * bands.pieces} />
        )}
        {places.map(({ cubes }, owner) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: by seat
          <g key={owner} transform={`translate(${cubes} ${height - 3}) scale(${scale})`}>
            <Cubes seat={owner} count={area?.assistants[owner] ?? 0} />
          </g>
        ))}
        <rect className={styles.edge} width={WIDTH} height={height} />
        <rect className="halo" x={-2} y={-2} width={WIDTH + 4} height={height + 4} rx={4} />
        {changed.includes(id) && (
          <path
            className={styles.changed}
            d={`M0 ${height}v${-12 * print}l${12 * print} ${12 * print}Z`}
          />
        )}
        {offer?.cost.yen && offer.kind === "place" ? (
          <Toll x={WIDTH - 21 * print} y={height - 9 * print} yen={offer.cost.yen} print={print} />
        ) : null}
      </g>
      {acting &&
        view.question === "construction" &&
        plots.map((reward, at) => {
          const target = `${id}:${at < PLOTS - 1 ? `shop${at + 1}` : "house"}`;
          const place = { x: 2 + at * PLOT, y: bands.plots, width: PLOT, height: plotHeight };
          return (
            <g key={target} {...spot(target, `This space brings ${inWords(reward)}.`)}>
              <rect className="halo" {...place} rx={3} />
            </g>
          );
        })}
    </>
  );
}

function about(id: string, tile: Tile, { components, view }: Scene): string {
  const area = view.areas[id];
  const token = components.tokens[area?.token ?? ""];
  const site = components.sites[area?.site ?? ""];
  const shops = site?.shops.filter((_, at) => area?.shops[at] === null).map(inWords) ?? [];
  const present = view.players.flatMap(({ name }, seat) =>
    area?.power[seat] ? [`${name} ${area.power[seat]}`] : [],
  );
  return [
    `${tile.name}${tile.category ? ` (${tile.category})` : ""}: ${tile.text}`,
    area && `At power 1 to 5: ${tile.by_power.join(", ")} ${tile.unit}.`,
    token && `Token: ${inWords(token)}.`,
    shops.length > 0 && `Shops: ${shops.join("; ")}.`,
    site && area?.house === null && `House: ${inWords(site.house)}.`,
    area?.station && "The Station adds 1 power for everyone.",
    present.length > 0 && `Power: ${present.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The title slip, in the top left corner as on a print. */
function Name({ tile, print, acting }: { tile: Tile; print: number; acting: boolean }) {
  const large = print > SMALL_PRINT;
  const name = print > 1 || tile.name.length > 14 ? tile.short_name : tile.name;
  const width = large ? WIDTH : Math.min(118, 26 + 7.5 * print * name.length);
  return (
    <g className={styles.name} data-acting={acting || undefined}>
      <path d={`M0 0h${width}v${large ? 15 * print : 13 * print}${large ? "" : "q0 5-5 5"}H0Z`} />
      {!large && <Glyph kind={tile.category ?? ""} x={9} y={9 * print} size={11} />}
      <text
        x={large ? WIDTH / 2 : 17}
        y={large ? 11.6 * print : 12 * print + 1}
        fontSize={12.5 * print}
        textLength={large && print * name.length > 18 ? WIDTH - 8 : undefined}
        lengthAdjust="spacingAndGlyphs"
        textAnchor={large ? "middle" : undefined}
      >
        {name}
      </text>
    </g>
  );
}

interface YieldProps {
  tile: Tile;
  bands: Bands;
  seat: number | null;
  power: number;
  /** Whether the seat has an assistant there, without which its president cannot come. */
  present: boolean;
}

/** What acting here would bring at the seat's power, and with one more. */
function Yield({ tile, bands, seat, power, present }: YieldProps) {
  const { print } = bands;
  const [now, next] = [tile.by_power[power - 1], tile.by_power[power]];
  const brief = print > SMALL_PRINT;
  const size = brief ? print * 0.72 : Math.min(print, 1.1);
  const width = brief ? 41 : 63;
  // A tall tile has room for it in the sky, clear of the picture.
  const top = bands.plots > 135 ? 16 * print + 4 : bands.plots - 3 - 32 * size;
  const colour = present ? seatColour(seat) : undefined;
  return (
    <g
      className={styles.yield}
      data-present={present || undefined}
      transform={`translate(3 ${top}) scale(${size})`}
    >
      <rect width={width} height={32} rx={4} style={{ stroke: colour }} />
      {tile.by_power.map((_, at) => (
        <circle
          // biome-ignore lint/suspicious/noArrayIndexKey: the five powers
          key={at}
          cx={6.5 + 7 * at}
          cy={6}
          r={2.4}
          style={at < power ? { fill: colour ?? "var(--ink-soft)", stroke: "none" } : {}}
        />
      ))}
      <text x={10.5} y={27.5}>
        {now}
      </text>
      <Glyph kind={tile.gives ?? COUNTED[tile.kind] ?? ""} x={28} y={20.5} size={18} />
      {!brief && next !== undefined && (
        <text className={styles.next} x={50} y={26}>
          <tspan>›</tspan>
          {next}
        </text>
      )}
    </g>
  );
}

/** A price tag, centred on a point. */
export function Toll({ x, y, yen, print }: Point & { yen: number; print: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${print})`}>
      <rect className={styles.tag} x={-23} y={-8.5} width={46} height={17} rx={8.5} />
      <text className={styles.price} y={4}>
        −{yen} yen
      </text>
    </g>
  );
}
