import { Fragment, useContext } from "react";
import { walkthrough } from "../../../../api/reference";
import type { Schemas } from "../../../../api/types";
import { TileArt } from "../../../../boards/eighteenxx/map/Face";
import { mapBounds } from "../../../../boards/eighteenxx/map/geometry";
import { MapLayers, useDrawnHexes } from "../../../../boards/eighteenxx/map/HexMap";
import { Token } from "../../../../boards/eighteenxx/pieces/Token";
import { Market } from "../../../../boards/eighteenxx/stock/Market";
import type { RailView } from "../../../../boards/eighteenxx/types";
import { Icon } from "../../../../ui/controls/Icon";
import { Reading } from "../../Prose";
import type { Art, FigureProps } from "../../types";
import styles from "../art.module.css";
import { entries } from "../Sketch";
import { Money } from "./Money";

const useExample = () => useContext(Reading)?.example as Schemas["Walkthrough"];

/** The whole map, or with `near` a hex and its neighbourhood. */
function Step({ step, alt, near, routes }: FigureProps) {
  const { components, views } = useExample();
  const view = views[Number(step) - 1] as RailView;
  const all = useDrawnHexes(components, view.hexes);
  const centre = all.find(({ hex }) => hex.id === near)?.centre;
  const box = centre
    ? { x: centre.x - 260, y: centre.y - 300, width: 700, height: 490 }
    : mapBounds(components);
  const inSight = ({ x, y }: { x: number; y: number }) =>
    x > box.x - 100 && x < box.x + box.width + 100 && y > box.y - 100;
  return (
    <svg
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      className={styles.map}
      role="img"
      aria-label={alt}
    >
      <MapLayers
        {...{ components, view }}
        hexes={all.filter((drawn) => inSight(drawn.centre))}
        routes={routes ? view.run?.routes : undefined}
      />
    </svg>
  );
}

function Corporation({ name }: { name: string }) {
  const { components } = useExample();
  const corporation = components.corporations.find(({ id }) => id === name);
  return corporation && <Token corporation={corporation} />;
}

/** A tile and its upgrades in a row, or with `counts` the supply. */
function Tiles({ tiles, counts }: FigureProps) {
  const { components } = useExample();
  return (
    <div className={counts ? styles.tiles : styles.upgrades}>
      {entries(tiles).map(({ word, place }) => {
        const tile = components.tiles.find(({ name }) => name === word);
        return (
          <Fragment key={word}>
            {!counts && place > 0 && <Icon name="forward" />}
            <span>
              {tile && <TileArt face={tile.face} />}
              {counts && (
                <small>
                  <b>{word}</b> × {tile?.count ?? "∞"}
                </small>
              )}
            </span>
          </Fragment>
        );
      })}
    </div>
  );
}

/** `cells` is rows of `price:zone`, since a variant's market is not among the components. */
function Prices({ cells }: FigureProps) {
  const { components } = useExample();
  const market = entries(cells, "/").map((row) =>
    entries(row.word).map(({ word }) => {
      const [price, zone] = word.split(":");
      if (!price) return null;
      return { price: Number(price), zone: (zone || null) as Schemas["RailCell"]["zone"] };
    }),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone, so keys must reach it
    <div className={styles.market} tabIndex={0}>
      <Market components={{ ...components, market, zones: [] }} view={{ stacks: [] }} />
    </div>
  );
}

export default {
  example: walkthrough,
  Icon: Corporation,
  figures: { money: Money, step: Step, tiles: Tiles, market: Prices },
} satisfies Art;
