// Plain JavaScript with no dependencies, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const command = join(root, "dist/services/cli/main.js");

const generated = new Set([
  "out",
  "out-viewer",
  ".next",
  "next-env.d.ts",
  "node_modules",
  "generated",
]);

/** @type {(path: string) => number} The latest change in a file or folder; 0 if there is none. */
function changedAt(path) {
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status?.isDirectory()) return status?.mtimeMs ?? 0;
  const names = readdirSync(path).filter((name) => !generated.has(name));
  // A folder's own time shows a removed file. That of `web` also shows each build, so it is no use.
  const own = path === join(root, "web") ? 0 : status.mtimeMs;
  return Math.max(own, ...names.map((name) => changedAt(join(path, name))));
}

/** @type {(output: string, inputs: string[]) => boolean} */
function isStale(output, inputs) {
  const madeAt = changedAt(join(root, output));
  return inputs.some((input) => changedAt(join(root, input)) > madeAt);
}

/** @type {(doing: string, line: string) => void} Standard output is left to what runs next. */
function run(doing, line) {
  process.stderr.write(`${doing}…\n`);
  const path = `${join(root, "node_modules/.bin")}${process.platform === "win32" ? ";" : ":"}`;
  const env = { ...process.env, PATH: path + process.env.PATH, NEXT_TELEMETRY_DISABLED: "1" };
  const { status } = spawnSync(line, { cwd: root, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(folder: string) => void} Done once here, and not for each phone that comes to a table. */
function compressIn(folder) {
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/\.(js|css|svg)$/.test(name)) continue;
    const path = join(folder, name);
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  }
}

/** The emblems and the brush face, which the pages import. */
export function cutArt() {
  run("生成图案 Cutting the art", "tsx scripts/art.ts");
}

const pageSources = ["web", "examples", "services/engine", "services/games", "package-lock.json"];

/** @type {Record<string, { isStale(): boolean, make(): void }>} */
export const steps = {
  packages: {
    isStale: () =>
      isStale("node_modules/.package-lock.json", ["package-lock.json"]) ||
      changedAt(join(root, "node_modules/typescript/package.json")) === 0,
    make: () =>
      run(
        "安装依赖 Installing packages",
        "npm ci --include=dev --ignore-scripts --global=false --dry-run=false",
      ),
  },
  server: {
    isStale: () =>
      isStale("dist/services/cli/main.js", [
        "services",
        "db",
        "tsconfig.json",
        "package-lock.json",
      ]),
    make() {
      rmSync(join(root, "dist"), { recursive: true, force: true });
      run("构建服务端 Building the server", "tsc --noEmitOnError");
      chmodSync(command, 0o755);
    },
  },
  pages: {
    isStale: () => isStale("web/out/404.html", pageSources),
    make() {
      cutArt();
      run("构建页面 Building the pages", "next build web");
      compressIn(join(root, "web/out/_next/static"));
    },
  },
  viewer: {
    isStale: () =>
      isStale("web/out-viewer/index.html", [
        ...pageSources,
        "services/exchange/site/constants.ts",
        "scripts/viewer.mjs",
      ]),
    make() {
      cutArt();
      run("构建静态网站的页面 Building the published site's viewer", "node scripts/viewer.mjs");
    },
  },
};

/** @type {(names: string[]) => void} Takes those of these steps that are out of date. */
export function refresh(names) {
  for (const name of names) if (steps[name].isStale()) steps[name].make();
}
