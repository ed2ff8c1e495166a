import { useState } from "react";
import { Dialog } from "../../../ui/controls/Dialog";
import { Picture } from "../art/Picture";
import { TINTS } from "../art/spaces";
import { Amount, Card } from "../Card";
import type { Props } from "../types";
import styles from "./Crossroads.module.css";

/** How many cards each pile has left. It opens a list of every card and its effect. */
export function Piles({ components, view }: Props) {
  const [open, setOpen] = useState(false);
  const piles = Object.entries(view.piles);
  if (piles.length === 0) return null;
  return (
    <>
      <button type="button" className={styles.piles} onClick={() => setOpen(true)}>
        Piles
        {piles.map(([pile, left]) => (
          <span key={pile}>
            <span style={{ background: TINTS[pile] }}>
              <Picture of={pile} size={24} label={components.choices[pile]?.name} />
            </span>
            {left}
          </span>
        ))}
      </button>
      {open && (
        <Dialog wide title="The piles" onClose={() => setOpen(false)}>
          {piles.map(([pile, left]) => (
            <section key={pile} className={styles.pile}>
              <p>
                <b>
                  {components.choices[pile]?.name}: {left} left.
                </b>{" "}
                {components.choices[pile]?.text}
              </p>
              {Object.entries(components.cards)
                .filter(([, card]) => card.pile === pile)
                .map(([id, card]) => {
                  const sold = pile === "legendary_object" && !view.legendary_objects.includes(id);
                  return (
                    <Card
                      key={id}
                      name={card.name}
                      text={card.text}
                      picture={id}
                      tint={TINTS[pile]}
                      barred={sold}
                    >
                      {sold ? "Sold" : <Amount of="coin" value={card.cost} />}
                    </Card>
                  );
                })}
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}
