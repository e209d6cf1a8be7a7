import { afterAll, describe, expect, test } from "vitest";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { indexClub } from "../../services/coach/moments/projection.ts";
import { makeBoardKey } from "../../services/games/werewolf/rules/board.ts";
import { boardName } from "../../services/games/werewolf/rules/presets.ts";
import { namesakes } from "../../services/games/werewolf/statistics/namesakes.ts";
import { clubSizes } from "../../services/statistics/rollups/projection.ts";
import { board, reason, table } from "../games/werewolf/support/match.ts";
import { addPlayed } from "../games/werewolf/support/season.ts";
import { testApp } from "../support/app.ts";
import { fractionsIn } from "../support/figures.ts";

const moon = await testApp();
afterAll(moon.close);

const layouts = [
  ["demon-hunter blood-moon WWW VVVV seer witch idiot", "good"],
  ["god:猎魔人 wolf:血月 WWW VVVV seer witch idiot", "wolves"],
  ["god:猎魔人 demon-hunter WW VV", "good"],
] as const;
const [preset, own] = layouts.map(([layout]) => makeBoardKey(board(layout).state.board));
for (const [layout, winner] of layouts) {
  const match = table(layout, { sheriff: false }).night({ kill: 1 });
  const over = match.do({ type: "call-result", winner, reason });
  await addPlayed(moon.db, moon, over, { players: ["Ann"], playedOn: "2026-03-06" });
}
const ann = (await findOrCreatePlayer(moon.db, moon.club.id, "Ann")).id;
const plain = async (path: string) => (await moon.member.get(path)).json();
const joined = (path: string, query = "") => plain(`${path}?namesakes=joined&${query}`);

describe.each([500, 1])("with rollups from %i matches", (rolledUp) => {
  const sized = (work: () => Promise<void>) => async () => {
    const usual = { ...clubSizes };
    clubSizes.rolledUp = rolledUp;
    await work().finally(() => Object.assign(clubSizes, usual));
  };

  test(
    "a custom role keeps its row, unless it is asked to join the built-in one",
    sized(async () => {
      expect(fractionsIn(await plain("/statistics"))).toMatchObject({
        "roles.won:custom:猎魔人": "1/2",
        "roles.won:demon-hunter": "2/2",
      });
      const { roles } = await joined("/statistics");
      expect(roles.filter(({ key }) => key.startsWith("custom:"))).toEqual([]);
      const { won } = roles.find(({ key }) => key === "demon-hunter");
      expect(won).toMatchObject({ count: 3, of: 4, matches: 3 });
      // Matches of 1, 1 and 2 seats are worth 16/6 trials.
      expect(won.estimate.low).toBeCloseTo(0.235, 2);
      const { matches } = await joined("/statistics/matches", `figure=${won.figure}`);
      expect(matches.map(({ count, of }) => `${count}/${of}`).sort()).toEqual([
        "0/1",
        "1/1",
        "2/2",
      ]);
    }),
  );

  test(
    "so does its board, in rows, lists and filters",
    sized(async () => {
      expect((await plain(`/statistics?board=${preset}`)).matches).toBe(1);
      expect(fractionsIn(await joined("/statistics"))[`boards.good:${preset}`]).toBe("1/2");
      expect((await joined("/statistics/boards")).boards[0]).toEqual({ board: preset, matches: 2 });
      expect((await joined("/statistics/matches", `figure=boards.good:${preset}`)).total).toBe(2);
      for (const filter of [`board=${preset}`, `board=${own}&from=2026-01-01`]) {
        expect((await joined("/statistics", filter)).matches).toBe(2);
        expect((await joined("/statistics/players", filter)).players[0].played).toBe(2);
        const { statistics } = await joined(`/players/${ann}/statistics`, filter);
        expect(statistics.roles).toMatchObject([{ key: "demon-hunter", won: { count: 1, of: 2 } }]);
      }
    }),
  );
});

test("a search for a role's moments finds both", async () => {
  await indexClub(moon.db, moon.club.id);
  const search = "moment=knife&onRole=demon-hunter";
  expect((await plain(`/moments?${search}`)).total).toBe(1);
  expect((await joined("/moments", search)).total).toBe(3);
});

test.each([
  ["god:盗贼 god:丘比特 WW wolf-king VVV seer witch hunter idiot", "盗贼丘比特"],
  ["wolf:猎魔人 blood-moon WWW VVVV seer witch idiot", "12人5狼 预女白血·猎魔人"],
  ["god:预言家 seer WW VV", "6人2狼 预·预言家"],
])("the board %s is counted as %s", (layout, name) => {
  expect(boardName(namesakes.board(makeBoardKey(board(layout).state.board))).zh).toBe(name);
});
