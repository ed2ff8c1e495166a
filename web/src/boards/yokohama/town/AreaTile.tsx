import type { Point } from "../../../ui/board/camera";
import { SeatShape, seatColour } from "../../../ui/board/SeatMark";
import { inWords } from "../Amounts";
import { AreaGlyph, Glyph } from "../Glyph";
import { useSpots } from "../spots";
import type { Counts, Scene, Tile, View } from "../types";
import { crowding, STREET, stand, TILE } from "./geometry";
import styles from "./Town.module.css";

type Area = NonNullable<View["areas"][string]>;

interface Props extends Scene {
  id: string;
  /** Whose power is shown. */
  seat: number | null;
  /** Whether it is seen from afar, where only the largest things can be read. */
  far: boolean;
}

const CELL = 21.5;
const PLOT = 27.6;

const band = (height: number) => `M0 ${height}V6q0-6 6-6H${TILE.width - 6}q6 0 6 6V${height}Z`;

/** One tile of the town: what it gives at each power, its token, who is there, and its site. */
export function AreaTile({ id, seat, far, components, view }: Props) {
  const { spot, offers, preview, changed } = useSpots();
  const tile = components.tiles[id];
  const area = view.areas[id];
  if (!tile) return null;
  const site = components.sites[area?.site ?? ""];
  const token = components.tokens[area?.token ?? ""];
  const offer = preview?.target === id ? preview : offers(id)[0];
  const acting = view.action?.area === id ? view.action : null;
  const promised = offer && (offer === preview || offer.kind !== "place") ? offer.power : null;
  const plots = site && !far ? [...site.shops, site.house] : [];
  const owners = area ? [...area.shops, area.house] : [];
  return (
    <>
      <g {...spot(id, about(id, tile, { components, view }))}>
        <rect className={styles.tile} data-kind={tile.kind} {...TILE} rx={6} />
        {area && far ? (
          <Outline {...{ tile, area, seat }} />
        ) : area ? (
          <>
            <Heading tile={tile} acting={Boolean(acting) || view.pending === id} />
            <Powers
              tile={tile}
              power={acting?.power ?? (seat === null ? 0 : (area.power[seat] ?? 0))}
              seat={acting ? view.turn : seat}
              promised={promised}
            />
            {token && <Token reward={token} />}
            <Street area={area} />
            {plots.map((reward, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a site's spaces are fixed
              <Plot key={at} at={at} reward={reward} owner={owners[at] ?? null} />
            ))}
          </>
        ) : (
          <Canal tile={tile} />
        )}
        <rect className="halo" {...TILE} rx={6} />
        {changed.includes(id) && <path className={styles.changed} d="M0 14V6q0-6 6-6h8Z" />}
        {offer?.cost.yen && offer.kind === "place" ? (
          <Toll x={TILE.width - (far ? 42 : 24)} y={far ? 0 : 27} yen={offer.cost.yen} far={far} />
        ) : null}
      </g>
      {plots.map((reward, at) => {
        const target = `${id}:${at < 4 ? `shop${at + 1}` : "house"}`;
        return acting && view.question === "construction" ? (
          <g key={target} {...spot(target, `This space brings ${inWords(reward)}.`)}>
            <rect className="halo" x={4 + at * PLOT} y={101} width={PLOT} height={24} rx={3} />
          </g>
        ) : null;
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
    token && `Token: ${inWords(token)}.`,
    shops.length > 0 && `Shops: ${shops.join("; ")}.`,
    site && area?.house === null && `House: ${inWords(site.house)}.`,
    area?.station && "The Station adds 1 power for everyone.",
    present.length > 0 && `Power: ${present.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function Heading({ tile, acting }: { tile: Tile; acting: boolean }) {
  return (
    <g className={styles.heading} data-category={tile.category} data-acting={acting || undefined}>
      <path d={band(33)} />
      <AreaGlyph tile={tile} x={17} y={17} size={25} />
      <text className={styles.name} x={33} y={15} fontSize={tile.name.length > 16 ? 10.6 : 12.4}>
        {tile.name}
      </text>
      {tile.gives && <Glyph kind={tile.gives} x={39} y={25} size={12} />}
      <text className={styles.unit} x={tile.gives ? 48 : 33} y={28.5}>
        {tile.unit}
      </text>
      <Glyph kind={tile.category ?? ""} x={TILE.width - 10} y={25} size={11} />
    </g>
  );
}

interface PowersProps {
  tile: Tile;
  power: number;
  seat: number | null;
  /** The power that a move on offer would reach. */
  promised: number | null;
}

function Powers({ tile, power, seat, promised }: PowersProps) {
  return tile.by_power.map((amount, at) => {
    const level = at + 1;
    const own = level === power;
    return (
      <g
        key={level}
        className={styles.power}
        data-own={own || undefined}
        data-promised={level === promised || undefined}
        transform={`translate(${4 + at * CELL} 36)`}
      >
        <rect width={CELL - 1.5} height={29} rx={3} style={own ? { fill: seatColour(seat) } : {}} />
        {Array.from({ length: level }, (_, pip) => 10 + (pip - at / 2) * 3.6).map((x) => (
          <circle key={x} cx={x} cy={5.5} r={1.35} />
        ))}
        <text x={10} y={24}>
          {amount || "–"}
        </text>
        {tile.points_by_power[at] ? (
          <g transform="translate(11 33) scale(0.8)">
            <Brief reward={{ points: tile.points_by_power[at] }} />
          </g>
        ) : null}
      </g>
    );
  });
}

function Token({ reward }: { reward: Counts }) {
  return (
    <g transform="translate(127.5 50.5)">
      <circle className={styles.token} r={14.5} />
      <Brief reward={reward} />
    </g>
  );
}

/** A reward as figures and icons, centred on the origin: side by side, or two lines for two. */
function Brief({ reward }: { reward: Counts }) {
  const parts = Object.entries(reward);
  const small = parts.length > 1;
  return parts.map(([kind, count], at) => (
    <g key={kind} transform={small ? `translate(0 ${at * 10 - 5}) scale(0.8)` : undefined}>
      <text className={styles.count} x={-6.5} y={4.2}>
        {count}
      </text>
      <Glyph kind={kind} x={4.5} y={0} size={13} />
    </g>
  ));
}

/** An area from afar: its icon, its short name, one's power there, and the assistants. */
function Outline({ tile, area, seat }: { tile: Tile; area: Area; seat: number | null }) {
  const power = seat === null ? 0 : area.power[seat];
  return (
    <>
      <g className={styles.heading} data-category={tile.category}>
        <path d={band(60)} />
        <AreaGlyph tile={tile} x={23} y={30} size={38} />
        <text className={styles.short} x={45} y={power ? 27 : 37}>
          {tile.short_name}
        </text>
        {power ? (
          <text className={styles.short} x={45} y={50} fill={seatColour(seat)}>
            power {power}
          </text>
        ) : null}
      </g>
      <Street area={area} far />
    </>
  );
}

function Street({ area, far }: { area: Area; far?: boolean }) {
  const present = area.assistants.flatMap((count, seat, all) => {
    const x = stand(seat, all.length);
    const place = far
      ? `translate(${x} ${STREET - 4}) scale(1.6)`
      : `translate(${x + 8} ${STREET + 2}) scale(${crowding(all.length)})`;
    return count ? [{ count, seat, place }] : [];
  });
  return (
    <>
      {area.station && (
        <Glyph kind="station" x={TILE.width - 25} y={far ? 52 : 25} size={far ? 26 : 16} />
      )}
      {present.map(({ count, seat, place }) => (
        <g key={seat} transform={place}>
          <g key={count} className={styles.arriving}>
            <SeatShape seat={seat} size={22} />
            <text className={styles.assistants} y={seat === 2 ? 7 : 4.4}>
              {count}
            </text>
          </g>
        </g>
      ))}
    </>
  );
}

function Plot({ at, reward, owner }: { at: number; reward: Counts; owner: number | null }) {
  const house = at === 4;
  return (
    <g transform={`translate(${4 + (at + 0.5) * PLOT} 113)`}>
      <path className={styles.plot} d={house ? "M-13 11V-8l13-6 13 6v19Z" : "M-13 11v-21h26v21Z"} />
      {owner === null ? (
        <Brief reward={reward} />
      ) : (
        <g className={styles.arriving}>
          <Glyph kind={house ? "houses" : "shops"} x={0} size={23} colour={seatColour(owner)} />
          <SeatShape seat={owner} size={8} x={9} y={7} />
        </g>
      )}
    </g>
  );
}

function Canal({ tile }: { tile: Tile }) {
  const wave = "q9-8 18 0t18 0 18 0 18 0 18 0 18 0 18 0";
  return (
    <g textAnchor="middle">
      <path className={styles.waves} d={`M10 100${wave}M10 114${wave}`} />
      <AreaGlyph tile={tile} x={TILE.width / 2} y={28} size={36} />
      <text className={styles.name} x={TILE.width / 2} y={62} fontSize={13}>
        {tile.name}
      </text>
      <text className={styles.unit} x={TILE.width / 2} y={76}>
        1 yen to cross
      </text>
    </g>
  );
}

/** A price tag, centred on a point. */
export function Toll({ x, y, yen, far }: Point & { yen: number; far: boolean }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${far ? 1.8 : 1})`}>
      <rect className={styles.tag} x={-22} y={-8} width={44} height={16} rx={8} />
      <text className={styles.price} y={4}>
        −{yen} yen
      </text>
    </g>
  );
}
