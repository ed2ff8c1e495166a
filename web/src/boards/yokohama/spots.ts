import {
  createContext,
  type FocusEvent,
  type PointerEvent,
  useContext,
  useRef,
  useState,
} from "react";
import { clickable } from "../../ui/board/clickable";
import { useDraft } from "../../ui/board/useDraft";
import type { BoardProps } from "../board";
import { any, inWords } from "./Amounts";
import type { Choice, Choices, Components, View } from "./types";

export type Props = BoardProps<Components, View, Choices>;

/** A thing on the board that is pointed at or picked, and what it is, in words. */
interface Regard {
  target: string;
  about: string;
}

interface Manner {
  /** It shows its own cost and gain, so that a finger needs no second touch. */
  direct?: boolean;
  className?: string;
}

/** How the parts of the board take part in a turn. Outside a table they are only pictures. */
interface Spots {
  /** The moves that touching this thing could make. */
  offers: (target: string) => Choice[];
  /** The attributes that make an element that thing. */
  spot: (target: string, about: string, manner?: Manner) => object;
  /** The move that is being considered, for the town to draw. */
  preview?: Choice;
  changed: string[];
}

export const SpotsContext = createContext<Spots>({
  offers: () => [],
  spot: (_, label, manner) => clickable({ label, className: manner?.className }),
  changed: [],
});

export const useSpots = () => useContext(SpotsContext);

export function spoken({ label, cost, instead, gain, note }: Choice): string {
  const costs = any(cost) && `Costs ${[cost, instead].filter(any).map(inWords).join(" or ")}`;
  const brings = any(gain) && `Brings ${inWords(gain)}`;
  return `${[label, costs, brings, note].filter(Boolean).join(". ")}.`;
}

export type Turn = ReturnType<typeof useTurn>;

/** What is pointed at, what is picked, and what a touch does. */
export function useTurn({ view, choices, changed, suggested, play, explain }: Props) {
  // A table may send the same position again, as when someone comes online.
  const question = JSON.stringify([view.round, view.turn, view.areas, choices?.moves]);
  const [picked, pick] = useDraft<Regard | null>(question, null);
  const [sending, setSending] = useDraft(question, false);
  const [weighed, weigh] = useDraft<Choice | null>(question, null);
  const [pointed, point] = useState<(Regard & { question: string }) | null>(null);
  const byFinger = useRef(false);

  const moves = choices?.moves ?? [];
  const offers = (target: string) =>
    moves.filter((choice) => {
      const wanted = target in view.areas && sending;
      return choice.target === target && (choice.kind === "agent") === wanted;
    });
  const make = (choice: Choice) => play(choice.move, choice.warning);
  const refusal = (target: string) =>
    (sending ? choices?.no_agent[target] : undefined) ??
    choices?.forbidden[target] ??
    (view.layout.includes(target) ? choices?.otherwise : undefined);

  const touched = (regard: Regard, direct = false) => {
    const [first, second] = offers(regard.target);
    const sure = direct || !byFinger.current || picked?.target === regard.target;
    if (first && !second && sure) return make(first);
    pick(regard);
    const rule = !first && refusal(regard.target);
    if (rule) explain(rule);
  };

  const spot = (target: string, about: string, { direct, className }: Manner = {}) => {
    const offered = offers(target);
    const look = () => point({ target, about, question });
    return {
      ...clickable({
        label: [...offered.map(spoken), about].join(" "),
        can: offered.length > 0,
        changed: changed.includes(target),
        suggested: offered.some((choice) => suggested.includes(choice.move)),
        selected: offered.length > 0 && picked?.target === target,
        className,
        onSelect: () => touched({ target, about }, direct),
      }),
      "data-target": target,
      onPointerDown: (event: PointerEvent) => {
        byFinger.current = event.pointerType !== "mouse";
      },
      onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && look(),
      onPointerLeave: () => point(null),
      // A finger focuses too, and the town must not move from under it.
      onFocus: (event: FocusEvent) => event.target.matches(":focus-visible") && look(),
      onBlur: () => point(null),
    };
  };

  /** The attributes that make a button show its move while it is pointed at. */
  const weighing = (choice: Choice) => ({
    onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && weigh(choice),
    onPointerLeave: () => weigh(null),
    onFocus: (event: FocusEvent) => event.target.matches(":focus-visible") && weigh(choice),
    onBlur: () => weigh(null),
  });

  // An area stays under the pointer from move to move; a card may have gone.
  const still = pointed && (pointed.question === question || pointed.target in view.areas);
  const regard = (still ? pointed : null) ?? picked;
  const preview = weighed ?? (regard ? offers(regard.target)[0] : undefined);
  return {
    offers,
    spot,
    preview,
    changed,
    moves,
    make,
    regard,
    picked,
    pick,
    weighing,
    sending,
    setSending,
  };
}
