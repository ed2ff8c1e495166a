import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";

/** The oldest Safari that Vite builds for. */
const OLDEST = 16.4;

/** What Playwright itself calls inside the page. */
const PLAYWRIGHTS = ["checkVisibility"];

function lacks(feature: Identifier): boolean {
  const { safari = [], safari_ios = [] } = feature.__compat?.support ?? {};
  const statements = [safari, safari_ios].flat();
  const has = statements.some(
    ({ version_added: added, flags, prefix }) =>
      !flags && !prefix && Number.parseFloat(String(added).replace("≤", "")) <= OLDEST,
  );
  return statements.length > 0 && !has;
}

/** What that Safari lacks by MDN's tables, as `[global]` or `[global, member]`. */
export function missingInSafari(): string[][] {
  const file = createRequire(import.meta.url).resolve("@mdn/browser-compat-data");
  const { api, javascript }: CompatData = JSON.parse(readFileSync(file, "utf8"));
  const globals = Object.entries({ ...api, ...javascript.builtins }) as [string, Identifier][];
  return globals.flatMap(([name, feature]) =>
    lacks(feature)
      ? [[name]]
      : (Object.entries(feature) as [string, Identifier][])
          .filter(
            ([member, part]) => member !== name && !PLAYWRIGHTS.includes(member) && lacks(part),
          )
          .map(([member]) => [name, member]),
  );
}

/** Runs in the page, and takes those things out of the browser. */
export function remove(missing: string[][]) {
  for (const [name = "", member] of missing) {
    const owner = Reflect.get(window, name);
    if (!member) Reflect.deleteProperty(window, name);
    else if (name === "Window") Reflect.deleteProperty(window, member);
    else if (member.endsWith("_static")) Reflect.deleteProperty(Object(owner), member.slice(0, -7));
    // The language's own tables do not mark what is static.
    else if (Object.hasOwn(Object(owner?.prototype), member)) delete owner.prototype[member];
    else Reflect.deleteProperty(Object(owner), member);
  }
}
