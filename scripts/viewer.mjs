// Builds the viewer of a published site: the read-only pages, with no Next and no server.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import browserslist from "browserslist";
import { build } from "esbuild";
import postcss from "postcss";
import postcssConfig from "../web/postcss.config.mjs";
import { root } from "./steps.mjs";

const web = join(root, "web");
const out = join(web, "out-viewer");

/** Each file of `web/viewer/stand-ins`, and the ending of the imports that it answers. */
const standIns = {
  "navigation.ts": /^next\/navigation$/,
  "host.ts": /shared\/address\/host\.ts$/,
  "link.tsx": /shared\/address\/link\.tsx$/,
  "client.ts": /shared\/api\/client\.ts$/,
};

/** What loads on demand, and only for judges, rooms and coaches. */
const neverLoaded = /\/(new-match|console|screen|live|broadcast|coach)\//;

/** @type {import("esbuild").Plugin} */
const withoutServer = {
  name: "without-server",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(\.|next\/)/ }, ({ path, resolveDir, kind }) => {
      const whole = path.startsWith(".") ? join(resolveDir, path).replaceAll("\\", "/") : path;
      const [name] = Object.entries(standIns).find(([, ending]) => ending.test(whole)) ?? [];
      if (name) return { path: join(web, "viewer/stand-ins", name) };
      if (whole.startsWith("next/")) return { errors: [{ text: `${path} has no stand-in.` }] };
      const isLeftOut = kind === "dynamic-import" && neverLoaded.test(whole.slice(root.length));
      return isLeftOut ? { path: "left-out", namespace: "left-out" } : undefined;
    });
    onLoad({ filter: /./, namespace: "left-out" }, () => ({ contents: "export {}" }));
  },
};

/** @type {import("esbuild").Plugin} */
const withPostcss = {
  name: "postcss",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const source = readFileSync(path, "utf8");
      const { css } = await postcss(postcssConfig.plugins).process(source, { from: path });
      return { contents: css, loader: path.endsWith(".module.css") ? "local-css" : "css" };
    });
  },
};

/** @type {() => string[]} The oldest version of each browser in package.json, as esbuild names it. */
function targets() {
  const newestFirst = browserslist(undefined, { path: root }).map((each) => each.split(/[ -]/));
  const oldest = Object.entries(Object.fromEntries(newestFirst));
  return oldest.map(([name, version]) => name.replace("_saf", "") + version);
}

/** @type {() => Promise<string>} */
async function makeDocument() {
  const made = join(out, "document.cjs");
  const entryPoints = [join(web, "viewer/document.tsx")];
  await build({ entryPoints, outfile: made, bundle: true, platform: "node", packages: "external" });
  const { documentOf } = createRequire(import.meta.url)(made);
  rmSync(made);
  const read = (path) => readFileSync(join(web, path), "utf8");
  return documentOf(read("viewer/boot.js"), read("app/icon.svg"));
}

rmSync(out, { recursive: true, force: true });
const { outputFiles } = await build({
  write: false,
  absWorkingDir: root,
  // The polyfills are an entry of their own, to run before any part that the main one imports.
  entryPoints: {
    polyfills: join(web, "instrumentation-client.ts"),
    main: join(web, "viewer/main.tsx"),
  },
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  chunkNames: "part-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  jsx: "automatic",
  minify: true,
  charset: "utf8",
  target: targets(),
  define: { "process.env.NODE_ENV": '"production"' },
  loader: { ".svg": "dataurl", ".woff2": "file" },
  plugins: [withoutServer, withPostcss],
  logLevel: "warning",
});
mkdirSync(join(out, "assets"), { recursive: true });
for (const { path, contents } of outputFiles) {
  // The main sheet holds the styles of every part.
  if (!/part-\w+\.css$/.test(path)) writeFileSync(path, contents);
}
// The pages fetch it by an address relative to their script.
cpSync(join(web, "shared/art/generated/emblems.svg"), join(out, "assets/generated/emblems.svg"));
writeFileSync(join(out, "index.html"), await makeDocument());
