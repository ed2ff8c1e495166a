import { capitalised } from "./words";

/** The level of a bot that nobody has chosen. */
export const USUAL_BOT = "easy";

const GISTS: Record<string, string> = {
  random: "any legal move",
  easy: "good for a first game",
  medium: "plays like a keen learner",
  strong: "thinks ahead",
  master: "slower, and the hardest",
};

/** A level as a menu offers it. */
export function botLabel(level: string): string {
  const gist = GISTS[level];
  return `${capitalised(level)} bot${gist ? `: ${gist}` : ""}`;
}
