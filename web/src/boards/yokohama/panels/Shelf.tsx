import type { ReactNode } from "react";
import { mediaHook, usePhone } from "../../../ui/media";
import { aboutOrder, aboutTechnology, OrderCard, TechnologyCard } from "../Cards";
import { useSpots } from "../spots";
import { Terms } from "../turn/Terms";
import type { Scene } from "../types";
import styles from "./Shelf.module.css";

/** Too small a window for the rows of cards to lie below the town. They go in a tab instead. */
export const useCramped = mediaHook("(max-width: 1359px), (max-height: 759px)");

interface RowProps extends Scene {
  /** A port or a laboratory. */
  area: string;
  /** Whether it is the row being chosen from, whose cards show their terms. */
  open?: boolean;
  /** In two lines of three, for a narrow place. */
  stacked?: boolean;
}

/** The six slots of a port or a laboratory. */
export function Row({ area, open, stacked, components, view }: RowProps) {
  const { spot, offers } = useSpots();
  const phone = usePhone();
  const cramped = useCramped();
  const isPort = area in view.ports;
  const ids = (isPort ? view.ports[area] : view.labs[area]) ?? [];

  const card = (id: string | null, slot: number): ReactNode => {
    const order = isPort ? components.orders[id ?? ""] : undefined;
    const technology = isPort ? undefined : components.technologies[id ?? ""];
    const target = order && id ? id : `${area}:${slot + 1}`;
    const [offer] = offers(target);
    const brief = !open || cramped;
    const manner = {
      direct: open && (isPort || !brief),
      className: open && !offer ? styles.barred : undefined,
    };
    const terms = open && offer && <Terms choice={offer} free />;
    if (order) {
      return (
        <OrderCard key={id} order={order} {...spot(target, aboutOrder(order), manner)}>
          {terms}
        </OrderCard>
      );
    }
    if (!technology) return <div className={styles.gap} />;
    const about = aboutTechnology(technology, components.countries[technology.country]);
    return (
      <TechnologyCard key={id} card={technology} brief={brief} {...spot(target, about, manner)}>
        {terms}
      </TechnologyCard>
    );
  };
  const caption = (slot: number) => {
    const surcharge = components.surcharges[slot];
    if (isPort) return `power ${components.port_powers[slot]}`;
    return surcharge ? `+${surcharge} to learn` : "";
  };

  const name = components.tiles[area]?.name;
  return (
    <section
      className={styles.row}
      data-open={open || undefined}
      data-stacked={stacked || phone || undefined}
      aria-label={`Cards: ${name}`}
    >
      <h3>{name}</h3>
      <div className={styles.slots}>
        {ids.map((id, slot) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a slot stays while its cards slide
          <div key={slot} className={styles.slot}>
            <small>{caption(slot)}</small>
            {card(id, slot)}
          </div>
        ))}
      </div>
    </section>
  );
}

/** All the rows of cards: the ports above, and the laboratories below. */
export function Shelf(scene: Scene & { stacked?: boolean }) {
  return [scene.view.ports, scene.view.labs].map((rows) => (
    <div
      key={Object.keys(rows)[0]}
      className={styles.shelf}
      data-stacked={scene.stacked || undefined}
    >
      {Object.keys(rows).map((area) => (
        <Row key={area} area={area} {...scene} />
      ))}
    </div>
  ));
}
