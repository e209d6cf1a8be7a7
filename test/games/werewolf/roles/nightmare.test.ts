import { expect, test } from "vitest";
import { reason, table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const layout = "WWW nightmare VVV dreamer seer witch hunter guard";
const match = table(layout, { sheriff: false });
const act = (skill, target) => ({ type: "act", skill, target }) as const;

test.each([
  ["dreamer", 8, "dream"],
  ["seer", 9, "check"],
  ["witch", 10, "poison"],
  ["guard", 12, "guard"],
])(
  "a frightened %s is told so and nothing else, and has no skill that night",
  (role, fear, skill) => {
    const night = role === "dreamer" ? { fear } : { fear, dream: 6 };
    const awake = match.night({ ...night, kill: 5 }, role);
    expect(awake.state.news).toEqual([{ seat: fear, news: { about: "blocked" } }]);
    expect(awake.refusalOf(act(skill, 1))).toBe("blocked");
    const next = match.night(night).exile(null).night({ dream: 7 }, role);
    expect(next.refusalOf(act(skill, 1))).toBeNull();
  },
);

test("a hunter frightened on the night of his death does not shoot; by day he does", () => {
  const shot = { type: "shoot", seat: 11, target: 1 } as const;
  const night = { fear: 11, dream: 6 };
  expect(match.night(night, "hunter").state.news).toMatchObject([{ news: { ready: false } }]);
  expect(match.night({ ...night, kill: 11 }).refusalOf(shot)).toBe("blocked");
  expect(match.night(night).exile(11).refusalOf(shot)).toBeNull();
});

test("frightening a wolf cancels the knife, on any night", () => {
  const second = match.night({ dream: 6 }).exile(null);
  for (const dusk of [match, second]) {
    const pack = dusk.night({ fear: 1 }, "werewolf");
    expect(pack.do({ type: "pass" }).facts[0]).toMatchObject({ type: "passed", blocked: true });
    expect(pack.refusalOf(act("knife", 5))).toBe("blocked");
    expect([pack.prompt("act"), pack.prompt("pack-picks")]).toEqual([undefined, undefined]);
  }
});

test("he acts first, on another seat, never the same twice running", () => {
  const second = match.night({ fear: 5, dream: 6 }).exile(null).until("call");
  expect(second.at).toBe("call nightmare");
  expect([4, 5, 6].map((seat) => second.refusalOf(act("fear", seat)))).toEqual([
    "own-seat",
    "twice-running",
    null,
  ]);
});

test("on night 1 he meets the pack only after he has acted", () => {
  const other = table("WW V nightmare W VV dreamer seer witch hunter guard", { sheriff: false });
  const whisper = { type: "whisper", seat: 1, words: reason } as const;
  const [one, two] = [match, other].map((world) => world.until("call").do(whisper));
  expect(whoCanTell(one, two)).toEqual([1, 2, 3, 5]);
  const met = one.do(act("fear", 9));
  expect(Object.keys(met.knownTo(4).roles)).toEqual(["1", "2", "3", "4"]);
  expect(met.do(whisper).facts).toMatchObject([{ seats: [1, 2, 3, 4] }]);
});

test("a frightened villager notices nothing, and the nightmare does not learn whom he hit", () => {
  const night = (fear, world = match) => world.night({ fear, dream: 7 });
  expect(whoCanTell(night(5), night(6))).toEqual([4]);
  const seer = table("WWW nightmare seer VV dreamer V witch hunter guard", { sheriff: false });
  expect(whoCanTell(night(5), night(5, seer))).toEqual([5, 9]);
});
