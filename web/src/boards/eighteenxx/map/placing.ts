import { useState } from "react";
import { useActs, useAnswer } from "../acts";
import { usePowers } from "../powers";
import type { RailLay, RailTileAnswer, RailTrackChoice, Table } from "../types";

/** The same tile's next legal rotation. */
export function turned({ lays }: RailTrackChoice, lay: RailLay): RailLay {
  const turns = lays.filter(({ tile }) => tile === lay.tile);
  return turns[(turns.findIndex(({ move }) => move === lay.move) + 1) % turns.length] ?? lay;
}

export type Placing = ReturnType<typeof usePlacing>;

/** What is being put on the map: the private whose power is in hand, and the tile on trial. */
export function usePlacing(table: Table, position: string) {
  const { view, choices } = table;
  const { isSuggested } = useActs();
  const powers = usePowers(table).filter(({ forbidden, track }) => !forbidden && track.length);
  const allPorts = choices?.ports.filter(({ move }) => move) ?? [];
  // Others go on moving while a power is used out of turn, so that outlasts the position.
  const isOutOfTurn = (id: string | null) =>
    powers.some((power) => power.private === id && view.out_of_turn.includes(power));
  const [draft, setDraft] = useState<{
    position: string;
    held: string | null;
    move?: string;
  } | null>(null);
  const isUsable =
    !draft?.held || [...powers, ...allPorts].some((choice) => choice.private === draft.held);
  if (draft && !(isUsable && (draft.position === position || isOutOfTurn(draft.held))))
    setDraft(null);
  const { held = null, move } = draft ?? {};
  const inHand = held ?? powers.find(({ due }) => due)?.private ?? null;
  const power = powers.find((each) => each.private === inHand);
  const sites = inHand ? (power?.track ?? []) : (choices?.track ?? []);

  const site = sites.find(({ lays }) => lays.some((lay) => lay.move === move));
  const lay = site?.lays.find((each) => each.move === move);
  const trial = site && lay ? { site, lay } : null;
  const isValued = view.acting !== null && !isOutOfTurn(inHand);
  const worth = useAnswer<RailTileAnswer>(
    position,
    trial && isValued ? { name: "tile", body: { move } } : null,
  );
  return {
    powers,
    inHand,
    /** Whether the player took it up, and so can put it back. */
    isHeld: held !== null,
    sites,
    ports: allPorts.filter((port) => port.private === inHand),
    trial,
    worth: isValued ? worth : null,
    take: (id: string | null) => setDraft({ position, held: id }),
    tryLay: (next: RailLay | null) => setDraft({ position, held, move: next?.move }),
    /** Tries a hex's first tile, or turns the one that is on trial there. */
    trySite(chosen: RailTrackChoice, company = held) {
      const again = trial?.site === chosen && turned(chosen, trial.lay);
      const next = again || (chosen.lays.find(isSuggested) ?? chosen.lays[0]);
      setDraft({ position, held: company, move: next?.move });
    },
  };
}
