import { describe, expect, test } from "vitest";
import { roleAt } from "../../../../services/games/werewolf/roles/index.ts";
import { rolesAt } from "../../../../services/games/werewolf/rules/abilities.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { script } from "../../../../services/games/werewolf/words/script.ts";
import { guarded, type Match, standard, table } from "../support/match.ts";
import { randomMatch } from "../support/random-match.ts";

const bytes = (match: Match, viewer) => JSON.stringify(match.seenBy(viewer));
const viewers = ["judge", "spectator", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Who can tell the two worlds apart. */
function aware(one: Match, other: Match) {
  return viewers.filter((viewer) => bytes(one, viewer) !== bytes(other, viewer));
}

describe("two worlds look the same to all but those who know", () => {
  const match = table(guarded, { sheriff: false });

  test("who holds a card", () => {
    const swapped = table("WWWW VVV seer V witch hunter guard", { sheriff: false });
    expect(aware(match.night({ kill: 5 }), swapped.night({ kill: 5 }))).toEqual(["judge", 8, 9]);
  });

  test("who is in the pack", () => {
    const swapped = table("WWW V W VVV seer witch hunter guard", { sheriff: false });
    expect(aware(match.night(), swapped.night())).toEqual(["judge", 1, 2, 3, 4, 5]);
  });

  test("whom the seer checked", () => {
    expect(aware(match.night({ check: 1 }), match.night({ check: 5 }))).toEqual(["judge", 9]);
    expect(aware(match.night({ check: 1 }), match.night())).toEqual(["judge", 9]);
  });

  test("whether the guard or the witch made the night peaceful", () => {
    const [byGuard, byWitch] = [{ guard: 5 }, { save: true }];
    const worlds = [byGuard, byWitch].map((help) => match.night({ kill: 5, ...help }));
    expect(aware(...worlds)).toEqual(["judge", 10, 12]);
  });

  test("which of two deaths was the poison", () => {
    const worlds = [match.night({ kill: 5, poison: 6 }), match.night({ kill: 6, poison: 5 })];
    expect(aware(...worlds)).toEqual(["judge", 1, 2, 3, 4, 10]);
  });

  test("who died, while the election runs", () => {
    const worlds = [5, 6].map((kill) => table(guarded).night({ kill }).stand(1, 5, 6));
    expect(aware(...worlds)).toEqual(["judge", 1, 2, 3, 4, 10]);
  });

  test("the knife, once the antidote is spent", () => {
    const spent = match.night({ kill: 5, save: true }).exile(null);
    const worlds = [6, 7].map((kill) => spent.night({ kill }, "seer"));
    expect(aware(...worlds)).toEqual(["judge", 1, 2, 3, 4]);
  });

  test("whether the dead seat was a hunter who held his fire", () => {
    const swapped = table("WWWW VVV hunter seer witch V guard", { sheriff: false });
    const worlds = [match, swapped].map((world) => world.night({ kill: 11 }).exile(null));
    expect(aware(...worlds)).toEqual(["judge", 8, 11]);
  });

  test("whether a night was ruled on", () => {
    const ruled = match.night({ kill: 5, ruled: [5] });
    expect(aware(match.night({ kill: 5 }), ruled)).toEqual(["judge"]);
  });

  test("the pack's doings, to a wolf who is out", () => {
    const exiled = match.night().exile(1);
    const worlds = [6, 7].map((kill) => exiled.night({ kill }, "seer"));
    expect(aware(...worlds)).toEqual(["judge", 2, 3, 4, 10]);
  });
});

test("a spectator learns a role only when a skill shows it, or the match ends", () => {
  for (let seed = 0; seed < 60; seed++) {
    const match = randomMatch(seed);
    const { state } = match;
    const seen = match.seenBy("spectator").flat();
    const before = seen.slice(0, -1).reduce(werewolf.observe, werewolf.initialState);
    const uses = [...state.shots, ...state.duels, ...state.takes, ...state.declarations];
    const leftShown = state.deaths.filter(({ seat, cause }) => {
      const role = roleAt(state, seat);
      if (cause === "exile") return rolesAt(state, seat).some(({ whenExiled }) => whenExiled);
      return cause === "accused" || (cause === "explode" && role?.explodesOpenly);
    });
    const shown = [...uses, ...state.stays, ...leftShown].map(({ seat }) => seat);
    shown.push(...state.flipped);
    expect(shown).toEqual(expect.arrayContaining(Object.keys(before.roles).map(Number)));
    expect(before.acts).toEqual([]);
    expect(werewolf.observe(before, seen.at(-1)).roles).toEqual(state.roles);
  }
});

test("the judge says the same words aloud whether a role is alive or dead", () => {
  const aloud = (layout) => {
    const day = table(layout, { sheriff: false }).night({ kill: 9 }).exile(10).until("dusk");
    const { steps } = day.night({ kill: 5 });
    const lines = steps.flatMap((_, index) => script(steps.slice(0, index + 1)));
    return lines.filter(({ kind }) => kind === "say").map(({ words }) => words.zh);
  };
  expect(aloud(standard)).toContain("女巫请睁眼。");
  expect(aloud(standard)).toEqual(aloud("WWWW VV seer witch VV hunter idiot"));
});
