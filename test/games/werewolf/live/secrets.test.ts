import { describe, expect, test } from "vitest";
import { games } from "../../../../services/games/index.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { aware } from "../../../rooms/paired-worlds.ts";
import { act, ballot, pass } from "../../../support/room.ts";
import { bytesOf, usual } from "./world.ts";

// Wolves 1 and 2, villagers 3 and 4, seer 5, witch 6, hunter 7, guard 8 and idiot 9.

const night = (answers) => ({ firstNight: { ...usual.firstNight, ...answers } });
let usualBytes: ReturnType<typeof bytesOf> | undefined;

test.each([
  ["nothing", {}, []],
  ["who is the seer", { cards: "WW V seer V witch hunter guard idiot" }, [4, 5]],
  ["who is the idiot", { cards: "WW VV seer witch idiot guard hunter" }, [7, 9]],
  ["who is the second wolf", { cards: "W VV W seer witch hunter guard idiot" }, [1, 2, 4]],
  ["whether the witch is dead", { cards: "WW witch V seer V hunter guard idiot" }, [3, 6]],
  ["whether a hunter held his fire", { cards: "WW hunter V seer witch V guard idiot" }, [3, 7]],
  ["whether the seer acted", night({ seer: undefined }), [5]],
  ["whether the guard answered", night({ guard: pass }), [8]],
  ["whether knife or poison killed", night({ werewolf: pass, witch: act("poison", 3) }), [1, 2, 6]],
  ["the pack's talk", { whisper: "先刀预言家" }, [1, 2]],
  ["a ballot, while the vote is open", { openBallot: ballot(1, 6) }, [1]],
  ["who is at their phone at night", { sleeper: 4 }, [4]],
])("the worlds differ in %s", async (_, difference, knowing) => {
  usualBytes ??= bytesOf({});
  expect(aware(await usualBytes, await bytesOf(difference))).toEqual(knowing.map(String));
});

test("a peaceful night does not tell the guard's work from the witch's", async () => {
  const guarded = await bytesOf(night({ guard: act("guard", 3) }));
  const saved = await bytesOf(night({ witch: act("antidote", 3) }));
  expect(aware(guarded, saved)).toEqual(["6", "8"]);
});

test("a dead wolf learns nothing more of the pack", async () => {
  const spared = { exiled: 2, secondNight: { werewolf: pass } };
  const knifed = { exiled: 2, secondNight: { werewolf: act("knife", 4), guard: act("guard", 4) } };
  expect(aware(await bytesOf(spared), await bytesOf(knifed))).toEqual(["1", "6", "8"]);
});

describe("a planted leak is found", () => {
  async function awareWith(leak: object) {
    const options = { games: [{ ...games[0], game: { ...werewolf, ...leak } }] };
    return aware(await bytesOf({}, options), await bytesOf(night({ seer: undefined }), options));
  }

  test("in a fact", async () => {
    const view = (fact, state, viewer) => {
      return fact.type === "acted" ? fact : werewolf.view(fact, state, viewer);
    };
    expect(await awareWith({ view })).toContain("spectator");
  });

  test("in the length of a night", async () => {
    const wait = (state, clocks) => {
      const found = werewolf.live.wait(state, clocks);
      const checked = state.acts.some(({ skill }) => skill === "check");
      return found?.dark && checked ? { ...found, seconds: found.seconds + 1 } : found;
    };
    expect(await awareWith({ live: { ...werewolf.live, wait } })).toContain("spectator");
  });
});
