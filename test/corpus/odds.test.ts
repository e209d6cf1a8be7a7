import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sightOf } from "../../services/games/werewolf/odds/sight.ts";
import { allSeats } from "../../services/games/werewolf/table.ts";
import { readMatchFile } from "../../services/records/read.ts";
import { keepsTruth } from "../games/werewolf/odds/truth.ts";

const corpus = process.env.FUPAN_CORPUS;

const files = (corpus ? ["club-core", "club-boards", "fanlang"] : []).flatMap((folder) => {
  return readdirSync(join(corpus, folder)).map((name) => join(folder, name));
});

describe.runIf(corpus)("real matches", () => {
  test.each(files)("%s gives odds for every seat, and never rules out the true deal", (file) => {
    const { steps, state } = readMatchFile(readFileSync(join(corpus, file)), "").record;
    for (const seat of allSeats(state)) {
      // What fits at the end fitted all along. Each seat is also asked at some step on the way.
      for (const count of [steps.length, Math.ceil((steps.length * seat) / (state.seats + 1))]) {
        expect(keepsTruth(sightOf(steps, seat, count), state), `seat ${seat}, step ${count}`).toBe(
          true,
        );
      }
    }
  });
});
