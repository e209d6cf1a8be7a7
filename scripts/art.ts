// Cuts the emblems and the brush face from their packages, for the pages' build.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import subsetFont from "subset-font";
import { type Catalogue, catalogue as shared } from "../web/shared/art/catalogue.ts";

const require = createRequire(import.meta.url);
const games = new URL("../web/games/", import.meta.url);
const output = new URL("../web/shared/art/generated/", import.meta.url);

/** A game's emblems have its id before theirs. */
async function catalogueOf(game: string): Promise<Catalogue> {
  const own: { catalogue: Catalogue } = await import(new URL(`${game}/catalogue.ts`, games).href);
  const emblems = Object.entries(own.catalogue.emblems).map(([id, icon]) => [
    `${game}-${id}`,
    icon,
  ]);
  return { ...own.catalogue, emblems: Object.fromEntries(emblems) };
}

function spriteOf(catalogues: readonly Catalogue[]): string {
  const {
    icons,
  }: { icons: Record<string, { body: string }> } = require("@iconify-json/game-icons/icons.json");
  const paths = catalogues
    .flatMap(({ emblems }) => Object.entries(emblems))
    .map(([id, icon]) => {
      const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(
        icons[icon]?.body ?? "",
      )?.[1];
      if (!outline) throw new Error(`The emblem ${id}: game-icons has no single path ${icon}.`);
      return `<path id="emblem-${id}" d="${outline}"/>`;
    });
  const credit = "<!-- Icons by the authors at game-icons.net, CC BY 3.0 -->";
  return `<svg xmlns="http://www.w3.org/2000/svg">${credit}<defs>${paths.join("")}</defs></svg>`;
}

function brushOf(catalogues: readonly Catalogue[]): Promise<Buffer> {
  const whole = require.resolve(
    "@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff",
  );
  const text = catalogues.flatMap(({ brushed }) => brushed).join("");
  // Names 0, 13 and 14 are the copyright and the licence, which must travel with the font.
  return subsetFont(readFileSync(whole), text, {
    targetFormat: "woff2",
    preserveNameIds: [0, 13, 14],
  });
}

const ids = readdirSync(games).filter((id) => existsSync(new URL(`${id}/catalogue.ts`, games)));
const catalogues = [shared, ...(await Promise.all(ids.map(catalogueOf)))];
mkdirSync(output, { recursive: true });
writeFileSync(new URL("emblems.svg", output), spriteOf(catalogues));
writeFileSync(new URL("brush.woff2", output), await brushOf(catalogues));
