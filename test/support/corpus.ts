import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readMatchFile } from "../../services/exchange/read.ts";

export const corpus = process.env.FUPAN_CORPUS;

/** Every whole match of the corpus, by its path there; none without it. */
export const realMatches = (corpus ? ["club-core", "club-boards", "fanlang"] : []).flatMap(
  (folder) => readdirSync(join(corpus, folder)).map((name) => join(folder, name)),
);

export function readReal(file: string) {
  return readMatchFile(readFileSync(join(corpus, file)), "judge");
}
