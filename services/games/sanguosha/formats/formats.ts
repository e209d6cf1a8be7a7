import { canonical } from "../../../../db/log/hash.ts";
import type { GameFormats } from "../../../exchange/game-formats.ts";
import type { Command } from "../rules/commands.ts";
import type { Fact } from "../rules/facts.ts";
import { sanguosha } from "../rules/game.ts";
import type { State } from "../rules/state.ts";
import { readScenario } from "./scenario/read.ts";
import { scenarioJsonSchema } from "./scenario/schema.ts";
import { readSheet } from "./sheet/read.ts";
import { sanguoshaSheetJsonSchema } from "./sheet/schema.ts";
import { writeSheet } from "./sheet/write.ts";
import { spreadsheetNames } from "./spreadsheet-names.ts";
import { outcomeOf, tellStory } from "./story.ts";

/** Who was who, who died, and where every card came to lie. */
function playFingerprint({ players, deaths, pile, discard, round, ending }: State): string {
  return canonical({
    game: sanguosha.id,
    seats: players.map(({ identity, general, hp, hand, equipment }) => [
      identity,
      general,
      hp,
      hand,
      equipment,
    ]),
    deaths: deaths.map(({ seat, killer }) => [seat, killer]),
    cards: [pile, discard],
    rounds: round,
    winners: ending?.winners ?? null,
  });
}

export const formats: GameFormats<State, Command, Fact> = {
  read(json, account) {
    // A file with a slip in its head is still taken, so that the slip is named.
    const format = "format" in json ? json.format : null;
    if ("answers" in json || (typeof format === "string" && /scenario/i.test(format)))
      return readScenario(json);
    const isSheet =
      "deaths" in json || "steps" in json || ("game" in json && json.game === sanguosha.id);
    return isSheet ? readSheet(json, account) : null;
  },
  write: writeSheet,
  playFingerprint,
  dealFingerprint: ({ players }) =>
    canonical(players.map(({ identity, general }) => [identity, general])),
  outcome: outcomeOf,
  story: tellStory,
  jsonSchemas: [
    { name: "sanguosha-sheet", make: sanguoshaSheetJsonSchema },
    { name: "scenario", make: scenarioJsonSchema },
  ],
  spreadsheetNames,
};
