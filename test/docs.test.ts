import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../scripts/steps.mjs";
import { games } from "../services/games/index.ts";

const inDocs = readdirSync(join(root, "docs"), { recursive: true }).map((name) => `docs/${name}`);
const pages = [...readdirSync(root), ...inDocs].filter((path) => path.endsWith(".md"));
const read = (path) => readFileSync(join(root, path), "utf8");

/** As GitHub makes them of a page's headings. */
function anchorsOf(page) {
  return [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => {
    return heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .replaceAll(" ", "-");
  });
}

describe.each(pages)("%s", (page) => {
  test("links only to files and headings that exist", () => {
    const links = [...read(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
    const broken = links.filter((link) => {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test("names only source files that exist", () => {
    const named = read(page).matchAll(/`((?:services|db|web|test|scripts)\/[\w./-]*)`/g);
    const paths = [...named].flatMap(([, path]) => {
      return games.map(({ game }) => path.replace("GAME", game.id));
    });
    expect(paths.filter((path) => !existsSync(join(root, path)))).toEqual([]);
  });
});
