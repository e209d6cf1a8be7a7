import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Typed } from "../../services/games/contract.ts";
import { seededDice } from "../../services/games/dice.ts";
import { QuickTable } from "../../services/games/live/quick-table.ts";
import type { Analyst, History } from "../../services/games/playout/analyst.ts";
import { readMatchFile } from "../../services/records/read.ts";

export function historyOf({ steps }: { steps: readonly { facts: readonly Typed[] }[] }): History {
  return steps.map(({ facts }) => facts);
}

/** A whole match of bots. */
export function botHistory({ game, bot }: Analyst, setUp: Typed, seed: number): History {
  return historyOf(new QuickTable(game, setUp, seededDice(seed)).playOut(() => bot));
}

/** Every match of the corpus; none without it. */
export function realHistories(corpus = process.env.FUPAN_CORPUS) {
  if (!corpus) return [];
  return ["club-core", "club-boards", "fanlang"].flatMap((folder) => {
    return readdirSync(join(corpus, folder)).map((file) => {
      const { record } = readMatchFile(readFileSync(join(corpus, folder, file)), "judge");
      return { file, history: historyOf(record) };
    });
  });
}
