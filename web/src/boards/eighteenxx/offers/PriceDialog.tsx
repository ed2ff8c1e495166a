import { type ReactNode, useId, useState } from "react";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { type Choosable, useActs } from "../acts";
import type { RailComponents } from "../types";
import { money } from "../words";
import styles from "./Offer.module.css";

interface Props {
  components: RailComponents;
  title: string;
  /** "Buy for", "Bid" or "Offer". */
  verb: string;
  choice: Choosable & { cost: number };
  /** What follows from a price. */
  children: (price: number) => ReactNode;
  onClose: () => void;
}

/** Confirms a purchase or a bid, and asks for its price if that is the buyer's to name. */
export function PriceDialog({ components, title, verb, choice, children, onClose }: Props) {
  const { play, suggested } = useActs();
  const { range, cost, move } = choice;
  const form = useId();
  const hinted = range && suggested.find((text) => text.startsWith(range.stem));
  const [typed, setTyped] = useState(hinted?.slice(range?.stem.length) ?? String(cost));
  const price = Number(typed);
  const valid = !range || (price % range.step === 0 && range.least <= price && price <= range.most);
  const named = move && range ? `${range.stem}${price}` : move;
  const set = (value: number | string) => setTyped(String(value));
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            kind="primary"
            suggested={suggested.includes(named ?? "")}
            type="submit"
            form={form}
            data-autofocus={range ? undefined : ""}
          >
            {verb} {valid && money(components, price)}
          </Button>
        </>
      }
    >
      <form
        id={form}
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          if (named) play(named);
        }}
      >
        {range && (
          <>
            <label className={styles.field}>
              Price in {components.currency}
              {range.step > 1 && `, in steps of ${range.step}`}
              <input
                type="number"
                inputMode="numeric"
                required
                min={range.least}
                max={range.most}
                step={range.step}
                value={typed}
                onChange={(event) => set(event.target.value)}
                onFocus={(event) => event.target.select()}
                data-autofocus
              />
            </label>
            <div className={styles.price}>
              <Button onClick={() => set(range.least)}>{money(components, range.least)}</Button>
              <input
                type="range"
                aria-label="Slide between the least and the most"
                min={range.least}
                max={range.most}
                step={range.step}
                value={valid ? price : range.least}
                onChange={(event) => set(event.target.value)}
              />
              <Button onClick={() => set(range.most)}>{money(components, range.most)}</Button>
            </div>
          </>
        )}
        {children(valid ? price : cost)}
      </form>
    </Dialog>
  );
}
