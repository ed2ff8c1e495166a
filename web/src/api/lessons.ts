/** The guided games. */

import { answer, bearer, client } from "./client";
import { admitted } from "./site";
import { ownToken } from "./tokens";

export const lessonOf = (game: string, lesson: string) =>
  answer(client.GET("/api/lessons/{game}/{lesson}", { params: { path: { game, lesson } } }));

export function stepCalls(game: string, lesson: string, step: number) {
  const params = { path: { game, lesson, step } };
  return {
    show: () => answer(client.GET("/api/lessons/{game}/{lesson}/{step}", { params })),
    judge: (move: string) =>
      answer(client.POST("/api/lessons/{game}/{lesson}/{step}/moves", { params, body: { move } })),
    ask: (question: string, body: object) =>
      answer(
        client.POST("/api/lessons/{game}/{lesson}/{step}/questions/{question}", {
          params: { path: { ...params.path, question } },
          body: { body: { ...body } },
        }),
      ),
    /** Makes a table that goes on from this step, and gives its id. */
    playOn() {
      const call = { params, headers: bearer(ownToken.get()) };
      return admitted(answer(client.POST("/api/lessons/{game}/{lesson}/{step}/table", call)));
    },
  };
}
