import { describe, expect, test } from "vitest";
import { elected, exile, night, noExile, round, sheetsOn } from "../support/rounds.ts";

// Each switch that the leagues set, beside what its default gives.

test("idiot: shown. He leaves when exiled, and his card is announced", () => {
  const exiled = (idiot: "shown" | "leaves") =>
    sheetsOn("WW VVV seer idiot", { idiot })
      .play(round({}, exile(7)))
      .knownTo("spectator");
  expect(exiled("shown")).toMatchObject({
    roles: { 7: "idiot" },
    deaths: [{ seat: 7, cause: "exile" }],
  });
  expect(exiled("leaves").roles).toEqual({});
});

describe("the mechanical wolf", () => {
  // He is seat 2. Witch 6, hunter 7, guard 8.
  const layout = "W mechanical-wolf VVV witch hunter guard";

  test("mechanicalGuard: reflects. Poison on the seat that he guards kills its user instead", () => {
    const rounds = [round({ learn: 8 }), night({ copied: 1, poison: 1 })];
    const reflects = sheetsOn(layout, { mechanicalGuard: "reflects" });
    expect(sheetsOn(layout).out(...rounds)).toEqual({ 1: "poison 2" });
    expect(reflects.out(...rounds)).toEqual({ 6: "reflect 2" });
    expect(reflects.out(night({ guard: 1, poison: 1 }))).toEqual({ 1: "poison 1" });
  });

  test("mechanicalKnife: pierces. Nothing stops his extra knife, though his first is as any other", () => {
    const alone = round({ learn: 1 }, exile(1));
    const pierces = sheetsOn(layout, { mechanicalKnife: "pierces" });
    expect(sheetsOn(layout).out(alone, night({ copied: 3, guard: 3 }))).toEqual({ 1: "exile 1" });
    expect(pierces.out(alone, night({ copied: 3, guard: 3 }))[3]).toBe("knife 2");
    expect(pierces.out(alone, night({ kill: 3, copied: 3, save: true }))[3]).toBe("knife 2");
    expect(pierces.out(alone, night({ kill: 3, copied: 4, guard: 3 }))).toEqual({
      1: "exile 1",
      4: "knife 2",
    });
  });

  test("mechanicalShot: next-dawn. A learned shot works from the dawn after he learns it", () => {
    const shots = { shots: { 2: 3 } };
    for (const first of [
      night({ learn: 7, kill: 2 }, shots),
      round({ learn: 7 }, exile(2), shots),
    ]) {
      expect(sheetsOn(layout).fault(first)).toBe("rounds[0].shots not-learned");
      expect(sheetsOn(layout, { mechanicalShot: "next-dawn" }).out(first)[3]).toBe("shot 1");
    }
  });
});

test("shotAfter: knife-or-exile. Only those allow a shot, and 同守同救 is the knife", () => {
  const layout = "W wolf-king white-wolf-king VVV witch hunter guard";
  const strict = sheetsOn(layout, { shotAfter: "knife-or-exile" });
  const shot = round({}, exile(2), { shots: { 2: 8, 8: 1 } });
  const taken = round({}, { explode: 3, take: 8 }, { shots: { 8: 1 } });
  const ruled = night({ ruling: { deaths: [8], reason: "-" } }, { shots: { 8: 1 } });
  for (const first of [shot, taken, ruled]) {
    expect(sheetsOn(layout).out(first)[1]).toBe("shot 1");
    expect(strict.fault(first)).toBe("rounds[0].shots no-death-skill");
  }
  expect(strict.out(night({ kill: 8, save: true, guard: 8 }, { shots: { 8: 1 } }))[1]).toBe(
    "shot 1",
  );
  expect(strict.out(round({}, exile(2), { shots: { 2: 8 } }))[8]).toBe("shot 1");
});

test("poisonedTakes: false. A poisoned white wolf king explodes in the election, but takes nobody", () => {
  const layout = "W white-wolf-king VVV witch seer";
  const strict = sheetsOn(layout, { sheriff: true, poisonedTakes: false });
  const explodes = (acts: object, take?: number) =>
    night(acts, { election: { candidates: [], explode: 2, take } });
  expect(sheetsOn(layout, { sheriff: true }).out(explodes({ poison: 2 }, 3))[3]).toBe("taken 1");
  expect(strict.fault(explodes({ poison: 2 }, 3))).toBe("rounds[0].election.take poisoned-take");
  expect(strict.out(explodes({ poison: 2 }))).toEqual({ 2: "explode 1" });
  expect(strict.out(explodes({ kill: 2 }, 3))[3]).toBe("taken 1");
});

test("lastWolfCharm: false. A beauty who leaves as the last wolf takes nobody", () => {
  const layout = "W wolf-beauty VVV witch";
  const strict = sheetsOn(layout, { lastWolfCharm: false });
  const last = round({ poison: 1, charm: 6 }, exile(2));
  expect(sheetsOn(layout).winner(last)).toBe("wolves");
  expect(strict.winner(last)).toBe("good");
  expect(strict.winner(night({ kill: 1, poison: 2, charm: 6 }))).toBe("good");
  expect(strict.winner(round({ charm: 6 }, exile(2)))).toBe("wolves");
});

test("firstNightKnife: false. There is no knife on night 1, though other skills are used", () => {
  const { out, fault } = sheetsOn("WW VVV witch", { firstNightKnife: false });
  expect(fault(night({ kill: 3 }))).toBe("rounds[0].night.kill no-first-knife");
  expect(out(round({ poison: 1 }), night({ kill: 3 }))).toEqual({ 1: "poison 1", 3: "knife 2" });
});

test("flippedBadge: lost. A sheriff who flips loses the badge for good, and a sheet has no entry for it", () => {
  const layout = "WW VVV seer idiot";
  const lost = sheetsOn(layout, { sheriff: true, flippedBadge: "lost" });
  const flips = (more = {}) => round({}, exile(7), { ...elected(7), ...more });
  expect(sheetsOn(layout, { sheriff: true }).fault(flips())).toBe("rounds[0].badge badge-missing");
  expect(lost.play(flips(), round()).state.sheriff).toBeNull();
  expect(lost.fault(flips({ badge: { 7: 6 } }))).toBe("rounds[0].badge badge-forced");
  expect(lost.play(night({ kill: 7 }, { ...elected(7), badge: { 7: 6 } })).state.sheriff).toBe(6);
});

describe("the nightmare", () => {
  // He is seat 2. Hunter 6, guard 7, idiot 8.
  const layout = "W nightmare VVV hunter guard idiot";

  test("fearLasts: day. A frightened seat has no skill in the next day, and has it again after", () => {
    const lasts = sheetsOn(layout, { fearLasts: "day" });
    const shots = { shots: { 6: 1 } };
    expect(sheetsOn(layout).out(round({ fear: 6 }, exile(6), shots))[1]).toBe("shot 1");
    expect(lasts.fault(round({ fear: 6 }, exile(6), shots))).toBe("rounds[0].shots blocked");
    expect(lasts.out(round({ fear: 6 }), round({}, exile(6), shots))[1]).toBe("shot 2");
    expect(sheetsOn(layout).out(round({ fear: 8 }, exile(8)))).toEqual({});
    expect(lasts.out(round({ fear: 8 }, exile(8)))).toEqual({ 8: "exile 1" });
  });

  test("nightmareExplodes: false. He cannot explode", () => {
    const explodes = round({}, { explode: 2 });
    expect(sheetsOn(layout).out(explodes)).toEqual({ 2: "explode 1" });
    expect(sheetsOn(layout, { nightmareExplodes: false }).fault(explodes)).toBe(
      "rounds[0].day.explode cannot-explode",
    );
  });

  test("idleNights: limited. He and the guard may not pass two nights running", () => {
    const { out, fault } = sheetsOn(layout, { idleNights: "limited" });
    expect(fault(round({ guard: 3 }), night({ guard: 4 }))).toBe("rounds[1].night.fear idle-twice");
    expect(fault(round({ fear: 3 }), night({ fear: 4 }))).toBe("rounds[1].night.guard idle-twice");
    expect(out(round(), round({ fear: 3, guard: 3 }), night())).toEqual({});
    expect(out(round({}, exile(7)), night({ fear: 3 }))).toEqual({ 7: "exile 1" });
  });

  test("idleNights: limited. A frightened night is no pass", () => {
    const { out } = sheetsOn(layout, { idleNights: "limited" });
    expect(out(round({ fear: 3 }), round({ fear: 7 }), night({ fear: 3 }))).toEqual({});
  });
});

test("idleNights: limited. The beauty never passes", () => {
  const layout = "W wolf-beauty VVV seer";
  expect(sheetsOn(layout).out(night())).toEqual({});
  expect(sheetsOn(layout, { idleNights: "limited" }).fault(night())).toBe(
    "rounds[0].night.charm must-act",
  );
});

test("selfKnife: plain. Only a werewolf who is not the last wolf may be knifed; any other attempt is no kill", () => {
  const layout = "W wolf-king VVV witch";
  const { out, fault, news } = sheetsOn(layout, { selfKnife: "plain" });
  expect(sheetsOn(layout).out(night({ kill: 2 }))).toEqual({ 2: "knife 1" });
  expect(out(night({ kill: 1 }))).toEqual({ 1: "knife 1" });
  expect(fault(night({ kill: 2 }))).toBe("rounds[0].night.kill self-knife");
  expect(fault(round({}, exile(2)), night({ kill: 1 }))).toBe("rounds[1].night.kill self-knife");
  expect(news(6, night({ attempt: 2 }))).toEqual([{ about: "knife", seat: null }]);
});

describe("sheriffPkVote: 1", () => {
  const layout = "WW VVV seer witch";
  const light = sheetsOn(layout, { sheriff: true, sheriffPkVote: 1 });
  const day = (callsPk: boolean, ...ballots: object[]) =>
    round({}, { callsPk, ballots }, elected(6));
  const split = { 6: 1, 2: 3 };

  test("a sheriff who calls several seats has 1 in the first vote, and 1.5 in a runoff", () => {
    expect(light.fault(day(true, split))).toBe("rounds[0].day.ballots runoff-missing");
    expect(light.out(day(true, split, split))).toEqual({ 1: "exile 1" });
  });

  test("he has 1.5 on a day when he does not, and always by default", () => {
    expect(light.out(day(false, split))).toEqual({ 1: "exile 1" });
    expect(light.out(day(true, {}), round({}, { ballots: [split] }))).toEqual({ 1: "exile 2" });
    expect(sheetsOn(layout, { sheriff: true }).out(day(true, split))).toEqual({ 1: "exile 1" });
  });

  test("a wolf may explode after his call, and only a sheriff makes one", () => {
    expect(light.out(round({}, { callsPk: true, explode: 1 }, elected(6)))).toEqual({
      1: "explode 1",
    });
    expect(sheetsOn(layout).fault(round({}, { callsPk: true, ...noExile }))).toBe(
      "rounds[0].day.callsPk no-sheriff",
    );
  });
});
