import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Button } from "../../../ui/controls/Button";
import { Picture } from "../art/Picture";
import type { Pick, Props } from "../types";
import styles from "./Crossroads.module.css";

const MAY_BE_FORCED = ["move_again", "choose_other", "stake"];
const READING_TIME = 900;

/**
 * Makes a pass that is the only move. Among people, the one that hides Vitality is left to its
 * player: were it made for all but a holder, any slow answer would prove that Vitality is held.
 */
export function useForcedPass(props: Props, question: string) {
  const { view, choices, suggested, amongPeople, play } = props;
  const veiled = view.players[view.active ?? -1]?.amulets.includes(null);
  const made = useRef(new Set<string>()); // once only, or an undo could never get past it
  const forced =
    MAY_BE_FORCED.includes(view.step) &&
    choices?.uses.length === 0 &&
    choices.picks.every((pick) => pick.rule) &&
    suggested.length === 0 &&
    !((veiled || amongPeople) && view.step === "move_again");
  const pass = useEffectEvent(() => choices?.decline && play(choices.decline.move));
  useEffect(() => {
    if (!forced || made.current.has(question)) return;
    const timer = setTimeout(pass, READING_TIME);
    return () => {
      clearTimeout(timer);
      made.current.add(question);
    };
  }, [forced, question]);
}

/** The amulets that are moves of their own. */
export function AmuletButtons({ components, choices, suggested, play }: Props) {
  return choices?.uses.map(({ move, amulet, text }) => (
    <Button
      key={move}
      className={styles.amulet}
      suggested={suggested.includes(move)}
      onClick={() => play(move)}
    >
      <Picture of={amulet} size={28} />
      <span>
        Use {components.cards[amulet]?.name} <small>{text}</small>
      </span>
    </Button>
  ));
}

/** What is offered where no cards are laid out: before a walk, and after a stop ahead of everyone. */
export function turnButtons(props: Props): ReactNode {
  const { view, choices, suggested, play } = props;
  const end = view.step === "move_again" && choices?.decline;
  if (!end && (view.step !== "walk" || !choices?.uses.length)) return null;
  return (
    <div className={styles.bar}>
      <AmuletButtons {...props} />
      {end && (
        <Button
          kind="primary"
          suggested={suggested.includes(end.move)}
          onClick={() => play(end.move)}
        >
          {end.text}
        </Button>
      )}
    </div>
  );
}

/** The props with one pick for each card, made with the amulet that is switched on, and the switches. */
export function useAmuletChoice(props: Props): [Props, ReactNode[]] {
  const { components, choices, suggested } = props;
  const [switched, setSwitched] = useState<string | null>();
  if (!choices) return [props, []];
  const advised = choices.picks.find((pick) => suggested.includes(pick.move))?.amulet;
  const on = switched === undefined ? advised : switched;
  const withAmulet = (plain: Pick) =>
    choices.picks.find((pick) => pick.amulet === on && `${pick.cards}` === `${plain.cards}`);
  const picks = choices.picks
    .filter((pick) => !pick.amulet)
    .map((plain) => (on && withAmulet(plain)) || plain);
  const usable = new Set(choices.picks.flatMap((pick) => (!pick.rule && pick.amulet) || []));
  const switches = [...usable].map((amulet) => (
    <Button
      key={amulet}
      className={styles.amulet}
      aria-pressed={on === amulet}
      onClick={() => setSwitched(on === amulet ? null : amulet)}
    >
      <Picture of={amulet} size={28} />
      <span>
        {on === amulet ? "With" : "Use"} {components.cards[amulet]?.name}{" "}
        <small>{components.cards[amulet]?.text}</small>
      </span>
    </Button>
  ));
  return [{ ...props, choices: { ...choices, picks } }, switches];
}
