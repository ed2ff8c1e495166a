import { useState } from "react";
import { Dialog } from "../../../ui/controls/Dialog";
import { useActs } from "../acts";
import { Offer } from "../offers/Offer";
import offers from "../offers/Offer.module.css";
import { Emblem } from "../pieces/Pieces";
import { Token } from "../pieces/Token";
import { movesOf, usePowers } from "../powers";
import { consequences } from "../stock/Trading";
import type { RailPowerChoice, Table } from "../types";
import { byId, playerName } from "../words";

interface Props extends Table {
  inHand: string | null;
  onHand: (id: string | null) => void;
}

/** A button for each power that can be used now. Those that act on the map are taken in hand. */
export function PowerButtons({ inHand, onHand, ...table }: Props) {
  const { components, view, choices } = table;
  const powers = usePowers(table).filter(({ forbidden, due }) => !forbidden && !due);
  const [open, setOpen] = useState<string | null>(null);
  const exchange = powers.find((power) => power.private === open);
  if (open && !exchange) setOpen(null);
  const port = choices?.ports[0]?.private;
  const toggle = (id: string) => onHand(inHand === id ? null : id);
  return (
    <>
      {powers.map((power) => {
        const company = byId(components.privates, power.private);
        const onMap = power.track.length > 0;
        const owner = power.seat === view.to_move ? "" : ` (${playerName(view, power.seat)})`;
        return (
          <Offer
            key={company.id}
            choice={movesOf(power).map((move) => ({ move, forbidden: null }))}
            art={<Emblem company={company} size={22} />}
            title={`${company.name}: ${power.label}`}
            aria-pressed={onMap ? inHand === company.id : undefined}
            note={
              inHand === company.id
                ? "press to cancel"
                : onMap
                  ? "lay its tile"
                  : `for ${power.exchanges[0]?.corporation}`
            }
            onOpen={() => (onMap ? toggle : setOpen)(company.id)}
          >
            {onMap ? "Use" : "Exchange"} {company.id}
            {owner}
          </Offer>
        );
      })}
      {choices && port && (
        <Offer
          choice={choices.ports}
          aria-pressed={inHand === port}
          note={inHand === port && "press to cancel"}
          onOpen={() => toggle(port)}
        >
          Place the port
        </Offer>
      )}
      {exchange && (
        <Dialog
          title={byId(components.privates, exchange.private).name}
          onClose={() => setOpen(null)}
        >
          <p>{byId(components.privates, exchange.private).text}</p>
          <Exchanges {...table} power={exchange} onDone={() => setOpen(null)} />
        </Dialog>
      )}
    </>
  );
}

/** The shares for which a private can be closed. */
export function Exchanges({
  components,
  power,
  onDone,
}: Table & { power: RailPowerChoice; onDone: () => void }) {
  const { choose } = useActs();
  return (
    <div className={offers.list}>
      {power.exchanges.map((share) => (
        <Offer
          key={share.source}
          choice={share}
          art={<Token corporation={byId(components.corporations, share.corporation)} />}
          note={share.forbidden?.text ?? consequences(share).join(" ")}
          onOpen={() => {
            onDone();
            choose(share);
          }}
        >
          Exchange it for 10% of {share.corporation} from the{" "}
          {share.source === "ipo" ? "IPO" : "market"}
        </Offer>
      ))}
    </div>
  );
}
