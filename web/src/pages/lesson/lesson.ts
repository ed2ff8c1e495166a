import type { Schemas } from "../../api/types";

export type Lesson = Schemas["Lesson"];
export type Step = Schemas["LessonStep"];

export const FIRST = "first-game";

/** The address of a step: `/learn/18tokaido/first-game?lesson=rusting&step=2`. */
export function stepLink(game: string, lesson: string, step = 1): string {
  const search = new URLSearchParams();
  if (lesson !== FIRST) search.set("lesson", lesson);
  if (step > 1) search.set("step", String(step));
  return `/learn/${game}/${FIRST}${String(search) && `?${search}`}`;
}
