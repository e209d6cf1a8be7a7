import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { escapeText } from "entities";
import { siteFolder } from "./constants.ts";
import { viewerNotBuilt } from "./refusals.ts";
import type { SiteIndex } from "./replies.ts";

export interface SiteFile {
  /** From the top of the site, with slashes. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** `web/out-viewer`, whether this file runs from source or from one level down, in `dist/`. */
export function builtViewerFolder(): string {
  const above = import.meta.url.endsWith(".ts") ? "../../.." : "../../../..";
  return fileURLToPath(new URL(`${above}/web/out-viewer`, import.meta.url));
}

/** The prebuilt pages, which are the same in every site but for the title of `index.html`. */
export async function readViewer(
  title: string,
): Promise<{ files: SiteFile[]; entry: SiteIndex["viewer"] }> {
  const built = builtViewerFolder();
  if (!existsSync(join(built, "index.html"))) throw viewerNotBuilt();
  const page = await readFile(join(built, "index.html"), "utf8");
  const titled = page.replace(/<title>.*?<\/title>/, () => `<title>${escapeText(title)}</title>`);
  const files: SiteFile[] = [{ path: "index.html", content: titled }];
  const assets = join(built, "assets");
  for (const entry of await readdir(assets, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const name = relative(assets, join(entry.parentPath, entry.name)).replaceAll(sep, "/");
    const content = await readFile(join(assets, name));
    files.push({ path: `${siteFolder}/viewer/${name}`, content });
  }
  const entryOf = (name: RegExp): string => files.find(({ path }) => name.test(path))?.path ?? "";
  const scripts = [/\/polyfills-\w+\.js$/, /\/main-\w+\.js$/].map(entryOf);
  return { files, entry: { scripts, styles: entryOf(/\/main-\w+\.css$/) } };
}
