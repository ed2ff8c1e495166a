import { Shelf } from "../../../boards/yokohama/panels/Shelf";
import { Achievements } from "../../../boards/yokohama/panels/Tracks";
import { townBox } from "../../../boards/yokohama/town/geometry";
import { Town } from "../../../boards/yokohama/town/Town";
import { PanZoom } from "../../../ui/board/PanZoom";
import { Button } from "../../../ui/controls/Button";
import { Block } from "../parts";
import type { Props } from "./Tally";
import styles from "./Tally.module.css";

/** A random town to lay out, with its sites, tokens, cards and achievements. */
export function SetUp({ pad, view: { town }, components }: Props) {
  const scene = town && { components, view: town };
  return (
    <>
      <Block
        title="A random town"
        hint="Lay out the areas as drawn. Zoom in for each one's building site and token, or deal your own."
      >
        {scene && (
          <div className={styles.town}>
            <PanZoom box={townBox(components.rows)} label="The town" maxZoom={4}>
              <Town {...scene} seat={null} />
            </PanZoom>
          </div>
        )}
        <Button kind={town ? "plain" : "primary"} onClick={() => pad.touch({ kind: "deal" })}>
          {town ? "Draw another town" : "Draw a town"}
        </Button>
      </Block>
      {scene && (
        <>
          <Achievements {...scene} seat={null} />
          <Shelf {...scene} />
        </>
      )}
    </>
  );
}
