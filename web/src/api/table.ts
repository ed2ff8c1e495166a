import { answer, bearer, client } from "./client";
import { admitted } from "./site";
import type { Schemas } from "./types";

const { GET, POST, PUT, PATCH, DELETE } = client;

export type Proposal = Schemas[`${"Stop" | "Sale" | "Undo" | "Restore"}Proposal`];
export type Order = Schemas["PassOrder" | "BuyOrder"];
export type TableCalls = ReturnType<typeof tableCalls>;

/** Where notices go: one player's, or a whole table's. */
export interface ContactCalls {
  get: () => Promise<Schemas["Contact"] | null>;
  set: (body: Schemas["NewContact"]) => Promise<Schemas["Contact"]>;
  clear: () => Promise<unknown>;
}

/** Every call about one table, as the holder of `token`. */
export function tableCalls(id: string, token: string | null) {
  const headers = bearer(token);
  const at = <Path extends object>(path: Path) => ({ headers, params: { path: { id, ...path } } });
  const table = at({});
  const sending = <Body>(body: Body) => ({ ...table, body });
  const asking = <Query>(query: Query) => ({ headers, params: { path: { id }, query } });

  const ownContact: ContactCalls = {
    get: () => answer(GET("/api/contact", { headers })),
    set: (body) => answer(PUT("/api/contact", { headers, body })),
    clear: () => answer(DELETE("/api/contact", { headers })),
  };
  const tableContact: ContactCalls = {
    get: () => answer(GET("/api/tables/{id}/contact", table)),
    set: (body) => answer(PUT("/api/tables/{id}/contact", sending(body))),
    clear: () => answer(DELETE("/api/tables/{id}/contact", table)),
  };

  return {
    ownContact,
    tableContact,
    state: () => answer(GET("/api/tables/{id}", table)),
    components: () => answer(GET("/api/tables/{id}/components", table)),
    change: (body: Schemas["TableChange"]) => answer(PATCH("/api/tables/{id}", sending(body))),
    remove: () => answer(DELETE("/api/tables/{id}", table)),
    rematch: () => admitted(answer(POST("/api/tables/{id}/rematch", table))),
    arrive: () => answer(POST("/api/tables/{id}/arrival", table)),
    fork: (body: Schemas["NewFork"]) =>
      admitted(answer(POST("/api/tables/{id}/forks", sending(body)))),

    move: (number: number, move: string) =>
      answer(POST("/api/tables/{id}/moves", sending({ number, move }))),
    foretell: (number: number) => answer(GET("/api/tables/{id}/moves/{number}", at({ number }))),
    hint: (number: number) => answer(GET("/api/tables/{id}/hints/{number}", at({ number }))),
    undo: (number: number, to?: number) =>
      answer(POST("/api/tables/{id}/undo", sending({ number, to }))),
    redo: (number: number) => answer(POST("/api/tables/{id}/redo", sending({ number }))),
    restart: (number: number) => answer(POST("/api/tables/{id}/restart", sending({ number }))),
    propose: (body: Proposal) => answer(POST("/api/tables/{id}/proposals", sending(body))),
    reply: (proposal: number, accept: boolean) =>
      answer(
        POST("/api/tables/{id}/proposals/{proposal}/answer", {
          ...at({ proposal }),
          body: { accept },
        }),
      ),
    withdraw: (proposal: number) =>
      answer(DELETE("/api/tables/{id}/proposals/{proposal}", at({ proposal }))),
    ask: (question: string, body: Schemas["Question"]) =>
      answer(POST("/api/tables/{id}/questions/{question}", { ...at({ question }), body })),
    tryPlan: (moves: string[], at?: number) =>
      answer(POST("/api/tables/{id}/plan", sending({ moves, at }))),
    fitPlan: (moves: string[], seats: number[], since: number) =>
      answer(POST("/api/tables/{id}/plan", sending({ moves, seats, since }))),
    playPlan: (number: number, moves: string[]) =>
      answer(POST("/api/tables/{id}/plan/moves", sending({ number, moves }))),

    openSeats: (seats: number[]) => answer(POST("/api/tables/{id}/openings", sending({ seats }))),
    leave: (seat: number) => answer(DELETE("/api/tables/{id}/seats/{seat}", at({ seat }))),
    resign: (seat: number) =>
      answer(POST("/api/tables/{id}/seats/{seat}/resignation", at({ seat }))),
    handOver: (seat: number, bot: string | null) =>
      answer(POST("/api/tables/{id}/seats/{seat}/handover", { ...at({ seat }), body: { bot } })),
    stopHandover: (seat: number) =>
      answer(DELETE("/api/tables/{id}/seats/{seat}/handover", at({ seat }))),
    giveOrder: (seat: number, body: Order) =>
      answer(PUT("/api/tables/{id}/seats/{seat}/order", { ...at({ seat }), body })),
    cancelOrder: (seat: number) =>
      answer(DELETE("/api/tables/{id}/seats/{seat}/order", at({ seat }))),

    say: (text: string) => answer(POST("/api/tables/{id}/messages", sending({ text }))),
    comments: () => answer(GET("/api/tables/{id}/comments", table)),
    comment: (at: number, text: string) =>
      answer(POST("/api/tables/{id}/comments", sending({ at, text }))),
    messages: (before: number, limit: number) =>
      answer(GET("/api/tables/{id}/messages", asking({ before, limit }))),
    log: (before: number, limit: number) =>
      answer(GET("/api/tables/{id}/log", asking({ before, limit }))),
    position: (move: number) => answer(GET("/api/tables/{id}/positions/{at}", at({ at: move }))),
    chart: () => answer(GET("/api/tables/{id}/chart", table)),
    record: (format: "kaido" | "18xx.games") =>
      answer(GET("/api/tables/{id}/record", asking({ format }))),
    askForReview: () => answer(POST("/api/tables/{id}/review", table)),
    review: () => answer(GET("/api/tables/{id}/review", table)),
    tryAgain: (at: number, moves: string[]) =>
      answer(POST("/api/tables/{id}/review/attempts", sending({ at, moves }))),
    reviewCsv: (name: string) =>
      answer(GET("/api/tables/{id}/review/{name}.csv", { ...at({ name }), parseAs: "blob" })),
    personal: () => answer(GET("/api/tables/{id}/private", table)),
    changePersonal: (body: Schemas["PrivateChange"]) =>
      answer(PATCH("/api/tables/{id}/private", { ...sending(body), keepalive: true })),
  };
}
