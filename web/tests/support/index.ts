/** What browser tests import. They run against the built page, so build it first. */
export { expect } from "@playwright/test";
export { test } from "./fixtures";
export * from "./screens";
export * from "./tables";
