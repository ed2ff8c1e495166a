import type { components } from "./schema";

/** Every type that the server describes, by its name: `Schemas["TokaidoView"]`. */
export type Schemas = components["schemas"];

export type TableState = Schemas["TableState"];
export type GameEntry = Schemas["GameEntry"];
export type LogLine = Schemas["LogLine"];
