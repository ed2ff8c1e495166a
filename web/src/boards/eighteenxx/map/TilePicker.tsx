import {
  autoUpdate,
  flip,
  type MiddlewareState,
  offset,
  shift,
  useFloating,
} from "@floating-ui/react-dom";
import { type CSSProperties, useEffect, useEffectEvent } from "react";
import { marks } from "../../../ui/board/clickable";
import { Button } from "../../../ui/controls/Button";
import { usePhone } from "../../../ui/media";
import { useActs } from "../acts";
import { tilesLeft } from "../panels/Supplies";
import type { Table } from "../types";
import { byId, hexName, money } from "../words";
import { TileArt } from "./Face";
import styles from "./picker.module.css";
import { type Placing, turned } from "./placing";

interface Props extends Table {
  placing: Placing;
  trial: NonNullable<Placing["trial"]>;
  /** The hex on the screen. */
  anchor: Element | null;
}

/** A hex's legal tiles, fanned out beside it and kept on the screen; on a phone, by the prompt. */
export function TilePicker(props: Props) {
  const { components, view, placing, trial, anchor } = props;
  const { site, lay } = trial;
  const hex = byId(components.hexes, site.hex);
  const { play, suggested } = useActs();
  const phone = usePhone();
  const { refs, floatingStyles } = useFloating({
    elements: { reference: phone ? null : anchor },
    strategy: "fixed",
    placement: hex.row < homeRow(props) ? "top" : "bottom",
    middleware: [
      // Half a hex away, so that the track of its neighbours can still be seen.
      offset(({ rects }) => Math.min(rects.reference.height * 0.7, 70)),
      flip((state) => ({ ...onBoard(state), fallbackAxisSideDirection: "end", crossAxis: false })),
      shift((state) => ({ ...onBoard(state), crossAxis: true })),
    ],
    whileElementsMounted: (...elements) => autoUpdate(...elements, { animationFrame: true }),
  });
  const close = () => {
    if (anchor instanceof SVGElement) anchor.focus({ preventScroll: true });
    placing.tryLay(null);
  };
  const onKey = useEffectEvent((event: KeyboardEvent) => event.key === "Escape" && close());
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  useEffect(() => {
    const first = refs.floating.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    first?.focus({ preventScroll: true });
  }, [refs]);

  const tiles = components.tiles.filter(({ name }) => site.lays.some(({ tile }) => tile === name));
  const turns = site.lays.filter(({ tile }) => tile === lay.tile);
  return (
    <section
      ref={refs.setFloating}
      aria-label={`Tiles for ${hexName(hex)}`}
      className={phone ? styles.docked : styles.floating}
      style={phone ? undefined : floatingStyles}
    >
      <div className={styles.fan}>
        {tiles.map(({ name, face }, index) => {
          const lays = site.lays.filter(({ tile }) => tile === name);
          const hinted = lays.find(({ move }) => suggested.includes(move));
          const picked = name === lay.tile;
          const shown = picked ? lay : (hinted ?? lays[0] ?? lay);
          return (
            <button
              key={name}
              type="button"
              aria-label={`Tile ${name}, ${tilesLeft(view, name)}`}
              aria-pressed={picked}
              className={marks({ suggested: Boolean(hinted) })}
              style={{ "--index": index } as CSSProperties}
              onClick={() => placing.tryLay(picked ? turned(site, lay) : shown)}
            >
              <TileArt face={face} rotation={shown.rotation} pointed={components.pointed} />
              <b>{name}</b> ×{view.tiles_left[name] ?? "∞"}
            </button>
          );
        })}
      </div>
      <p className={styles.worth} role="status">
        {placing.inHand && `With ${byId(components.privates, placing.inHand).name}. `}
        <Worth {...props} />
      </p>
      <div className={styles.buttons}>
        <Button icon="close" label="Put the tile back" onClick={close} />
        <Button
          icon="restart"
          disabled={turns.length < 2}
          onClick={() => placing.tryLay(turned(site, lay))}
        >
          Turn {turns.findIndex(({ move }) => move === lay.move) + 1}/{turns.length}
        </Button>
        <Button
          kind="primary"
          suggested={suggested.includes(lay.move)}
          onClick={() => play(lay.move)}
        >
          Lay tile{site.cost > 0 && ` for ${money(components, site.cost)}`}
        </Button>
      </div>
    </section>
  );
}

/** Keeps the picker within the board, since the prompt would cover it. */
const onBoard = ({ elements }: MiddlewareState) => ({
  boundary: elements.floating.parentElement ?? undefined,
  padding: 8,
});

/** Where the operating corporation's stations lie on the whole. The picker keeps off that side. */
function homeRow({ components, view }: Table): number {
  const own = components.hexes.filter(({ id }) =>
    view.hexes[id]?.slots.flat().some(({ corporation }) => corporation === view.acting),
  );
  return own.reduce((sum, { row }) => sum + row, 0) / own.length;
}

function Worth({ components, placing }: Props) {
  if (!placing.worth) return null;
  const { answer: worth, failure } = placing.worth;
  if (!worth) return failure ?? "Finding the best run…";
  const gain = worth.revenue - worth.before;
  return (
    <>
      {worth.supposed ? `With a ${worth.supposed} train: ` : "Best run: "}
      <b>{money(components, worth.revenue)}</b>{" "}
      {gain > 0 ? <strong>+{money(components, gain)}</strong> : "(no gain)"}
    </>
  );
}
