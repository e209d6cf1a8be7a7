import { canonical } from "../../../../db/log/hash.ts";
import type { GameFormats } from "../../../exchange/game-formats.ts";
import type { Command } from "../rules/commands.ts";
import type { Fact } from "../rules/facts.ts";
import type { State } from "../rules/state.ts";
import { readFanLang } from "./fanlang/read.ts";
import { readSheet } from "./sheet/read.ts";
import { sheetJsonSchema } from "./sheet/schema.ts";
import { writeSheet } from "./sheet/write.ts";
import { spreadsheetNames } from "./spreadsheet/names.ts";
import { outcomeOf, tellStory } from "./story.ts";

/** The cards and the choices, however they were written down, and without the talk. */
function playFingerprint(state: State): string {
  const { roles, acts, votes, deaths, handovers, election, ending } = state;
  return canonical({
    roles,
    rounds: state.round,
    acts: acts.map(({ round, skill, target, targets, card }) => [
      round,
      skill,
      card ?? targets ?? target,
    ]),
    votes: votes.map(({ round, ballots }) => [
      round,
      ballots.map(({ voter, target }) => [voter, target]),
    ]),
    deaths: deaths.map(({ round, seat, cause }) => [round, seat, cause]),
    handovers: handovers.map(({ round, to }) => [round, to]),
    election: [election.candidates, election.elected],
    winners: ending?.winners ?? null,
  });
}

export const formats: GameFormats<State, Command, Fact> = {
  read(json, account) {
    if ("game_state" in json) return readFanLang(json, account);
    return ["format", "seats", "rounds"].some((key) => key in json)
      ? readSheet(json, account)
      : null;
  },
  write: writeSheet,
  playFingerprint,
  dealFingerprint: ({ roles }) => canonical(roles),
  outcome: ({ record }) => outcomeOf(record.state),
  story: tellStory,
  jsonSchemas: [{ name: "sheet", make: sheetJsonSchema }],
  spreadsheetNames,
};
