import type { ReportSection, StatisticsDefinition } from "../../../statistics/definition.ts";
import { boardName } from "../rules/board.ts";
import { sanguosha } from "../rules/game.ts";
import { seatLimits } from "../rules/options.ts";
import { figureWords } from "../words/figures.ts";
import { relations } from "./relations.ts";
import { ownSeat, type SanguoshaStatistics } from "./replies.ts";
import { tables } from "./tables.ts";

const { least, most } = seatLimits;
const usualTables = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));

function summary({ matches, identities }: SanguoshaStatistics): object {
  const records = identities.map(({ key, won }) => [key, { played: won.of, won: won.count }]);
  return { matches, identities: Object.fromEntries(records) };
}

function sections(ofPlayer: boolean): ReportSection[] {
  const ofSeats = Object.keys(tables.identities.measures);
  return [
    [ofPlayer ? "overall" : "outcomes"],
    ...ofSeats.map((measure): ReportSection => ["identities", measure]),
    ["identitiesBySize", "won"],
    ["generals", "won"],
  ];
}

const betterEnd = {
  won: "high",
  survived: "high",
  damageDealt: "high",
  kills: "high",
  rescues: "high",
  friendlyDamage: "low",
  friendlyKills: "low",
} as const;

export const sanguoshaStatistics: StatisticsDefinition<SanguoshaStatistics> = {
  game: sanguosha.id,
  words: figureWords,
  relations,
  tables,
  sides: ["lord", "outlaw", "usurper"],
  soloSides: ["usurper"],
  habits: { stratum: "seats || '/' || identity", betterEnd },
  ranked: {
    overall: { first: { ...betterEnd, damageTaken: "most" } },
    identities: { first: { won: "high" } },
    generals: { first: { won: "high" } },
  },
  ownSeat,
  presets: usualTables.map((board) => ({ id: board, board })),
  boardName,
  summary,
  sections,
};
