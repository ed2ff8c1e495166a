/** What browser tests import. They run against the built page, so build it first. */
export { expect } from "@playwright/test";
export * from "./actions";
export * from "./audits";
export * from "./connection";
export { test } from "./fixtures";
export * from "./hands";
export * from "./records";
export * from "./screens";
export * from "./tables";
