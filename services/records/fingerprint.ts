import { createHash } from "node:crypto";
import { canonical } from "../../db/log/hash.ts";
import { foldName } from "../clubs/names.ts";
import { wordsOf } from "../games/text.ts";
import type { State } from "../games/werewolf/state.ts";
import type { Reading } from "./reading.ts";

// Stored fingerprints are compared with new ones for ever, so each field is named: one that the
// state gains later must not change them.

/** The cards and the choices, however they were written down, and without the talk. */
export function playOf(state: State): string {
  const { roles, acts, votes, deaths, handovers, election, ending } = state;
  return canonical({
    roles,
    rounds: state.round,
    acts: acts.map(({ round, skill, target }) => [round, skill, target]),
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

/** The same for two files that hold the same play, on the same day, with one title and one table. */
export function fingerprintOf({ record, texts, players }: Reading): string {
  const table = players.map(({ seat, name }) => [seat, foldName(name)]);
  const title = record.title && wordsOf(record.title, texts);
  const whole = canonical([playOf(record.state), title, record.playedOn, table]);
  return createHash("sha256").update(whole).digest("hex");
}
