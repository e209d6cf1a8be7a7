import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import { expect, test } from "vitest";
import { builtViewerFolder } from "../../services/exchange/site/viewer.ts";
import { builtPagesFolder, listFiles } from "../../services/server/page-files.ts";
import { missingInScript } from "../support/compatibility/scripts.ts";
import { missingInStyles } from "../support/compatibility/styles.ts";

const read = (folder: string, name: string) => readFileSync(join(folder, name), "utf8");
const page = read(builtPagesFolder(), "404.html");
const builds = [
  { build: "pages", folder: builtPagesFolder() },
  { build: "published site", folder: builtViewerFolder() },
];

/** What each built file of a kind needs and some browser lacks, with one file that needs it. */
function missingInBuilt(folder: string, ending: string, find: (text: string) => string[]) {
  // No browser that knows modules runs Next's `noModule` script.
  const files = [...listFiles(folder)].filter((name) => {
    return name.endsWith(ending) && !page.includes(`${name}" noModule`);
  });
  expect(files.length).toBeGreaterThan(0);
  return new Map(
    files.flatMap((name) => find(read(folder, name)).map((feature) => [feature, name])),
  );
}

/** `es.array.to-sorted.js` gives `.toSorted()`. */
function polyfilled(): string[] {
  const source = readFileSync("web/instrumentation-client.ts", "utf8");
  return [...source.matchAll(/^import "core-js\/.*\.([\w-]+)\.js";$/gm)].map(([, name]) => {
    return `.${name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}()`;
  });
}

/** Before adding one, read each place that uses it: it must first ask whether it is there. */
const guarded = [
  ...["navigator.wakeLock", "navigator.vibrate", "navigator.userActivation"],
  ...["document.fullscreenEnabled", "document.fullscreenElement", "document.exitFullscreen"],
  ".requestFullscreen()",
  // By React, Next, SWR, Recharts and Zod.
  ...["setImmediate", "navigation", "window.navigation", "navigator.connection"],
  ...["Intl.Segmenter", "Error.captureStackTrace", "URL.canParse", ".startViewTransition()"],
  // Zod's own, and not that of `Set`.
  ".union()",
];

/** A browser that ignores one of these still shows a whole page. */
const dispensable = [
  /^(cursor|resize|field-sizing|scrollbar-width|text-wrap|zoom)\b/,
  /^(overflow-anchor|overscroll-behavior|user-select)\b/,
  /^:?-(webkit|moz)-/,
  // Missing only in a flex box; ours are grids.
  /^align-content: start$/,
];

test.each(builds)(
  "the scripts of the $build use nothing that iOS 15.4 or Chrome 107 lacks",
  ({ folder }) => {
    const missing = missingInBuilt(folder, ".js", missingInScript);
    for (const feature of [...polyfilled(), ...guarded]) missing.delete(feature);
    expect(missing).toEqual(new Map());
  },
);

test.each(builds)(
  "the styles of the $build use nothing that iOS 15.4 or Chrome 107 lacks",
  ({ folder }) => {
    const missing = [...missingInBuilt(folder, ".css", missingInStyles)];
    expect(missing.filter(([name]) => !dispensable.some((rule) => rule.test(name)))).toEqual([]);
  },
);

test("the script that shows the notice to an older browser is ES5", () => {
  const [, script] = page.match(/<script>([^<]*"old-browser"[^<]*)<\/script>/);
  expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
});

test.each([
  ["class A { static {} }", "static block"],
  ["/(?<!a)b/.test(c)", "lookbehind"],
  ['new RegExp("(?<=a)b")', "lookbehind"],
  ["seats.toSorted()", ".toSorted()"],
  ["Object.groupBy(seats, camp)", "Object.groupBy"],
  ["AbortSignal.any(signals)", "AbortSignal.any"],
  ["seats.values().map(name)", "Iterator.map"],
  ["form.requestSubmit()", ".requestSubmit()"],
  ["context.roundRect(0, 0, 9, 9, 2)", ".roundRect()"],
  ["requestIdleCallback(work)", "requestIdleCallback"],
  ["new OffscreenCanvas(9, 9)", "OffscreenCanvas"],
])("a script with %s is caught", (script, feature) => {
  expect(missingInScript(script)).toContain(feature);
});

test("syntax after ES2022 is caught, and what every phone has is not", () => {
  expect(() => missingInScript("/[a--b]/v")).toThrow(SyntaxError);
  expect(missingInScript("Object.values(a).map(structuredClone).findLast(b)?.at(-1)")).toEqual([]);
});

test.each([
  ["a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
  ["a { --tone: color-mix(in srgb, red, blue) }", "color-mix()"],
  ["a { height: calc(100dvh - 1px) }", "dvh"],
  ["a { height: 1lh }", "lh"],
  ["a { width: 5cqi }", "cqi"],
  ["a { overflow: clip }", "overflow: clip"],
  ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
  ["a { backdrop-filter: blur(1px) }", "backdrop-filter"],
  ["a { & b { top: 0 } }", "&"],
  ["@container (min-width: 1px) { a { top: 0 } }", "@container"],
  ["@media (width < 720px) { a { top: 0 } }", "media range"],
])("a style sheet with %s is caught", (sheet, feature) => {
  expect(missingInStyles(sheet)).toContain(feature);
});
