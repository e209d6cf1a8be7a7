import type { StatisticsDefinition } from "../../../statistics/definition.ts";
import { makeBoardKey } from "../rules/board.ts";
import { werewolf } from "../rules/game.ts";
import { boardName, presets } from "../rules/presets.ts";
import { figureWords } from "../words/figures.ts";
import { namesakes } from "./namesakes.ts";
import { relations } from "./relations.ts";
import { ownSeat, type WerewolfStatistics } from "./replies.ts";
import { summaryOf } from "./summary.ts";
import { tables } from "./tables.ts";

const betterEnd = {
  wonAsGood: "high",
  wonAsWolf: "high",
  ballotsOnWolves: "high",
  sidedRight: "high",
  checksOnWolves: "high",
  poisonOnWolves: "high",
  shotsOnWolves: "high",
  strikesOnWolves: "high",
  elected: "high",
  falseClaimElected: "high",
  exiledAsGood: "low",
  exiledAsWolf: "low",
} as const;

export const werewolfStatistics: StatisticsDefinition<WerewolfStatistics> = {
  game: werewolf.id,
  words: figureWords,
  relations,
  tables,
  sides: ["good", "wolves", "other"],
  habits: { stratum: "role", betterEnd },
  ranked: {
    overall: {
      first: {
        ...betterEnd,
        won: "high",
        survived: "high",
        stood: "most",
        withdrew: "most",
        falseClaimed: "most",
        selfKnifed: "most",
        exploded: "most",
      },
    },
    roles: { first: { won: "high" } },
    sides: { first: { stood: "most" } },
    sheriffs: {
      from: "(select *, won as sheriff_won from seat_figures where elected) as sheriffs",
      first: { won: "high" },
    },
    potions: {
      from: "potions join (select match_id, seat as witch, player_id from seated) as own using (match_id, witch)",
      first: { used: "most", onWolf: "most", wonUsed: "high" },
    },
  },
  namesakes,
  ownSeat,
  presets: presets.map(({ id, board }) => ({ id, board: makeBoardKey(board) })),
  boardName,
  summary: summaryOf,
  sections: (ofPlayer) => [
    ...(ofPlayer ? [] : ([["outcomes"], ["packs"]] as const)),
    ["overall"],
    ["roles", "won"],
    ["boards", ofPlayer ? "won" : "good"],
    ["seats", "won"],
    ["elections"],
    ["sheriffs"],
    ["roles", "stood"],
    ["roles", "elected"],
    ["badgeSides", "good"],
    ["potions", "used"],
    ["potions", "onWolf"],
    ["potions", "wonUsed"],
    ["potions", "wonUnused"],
  ],
};
