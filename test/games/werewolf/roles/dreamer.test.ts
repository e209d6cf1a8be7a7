import { expect, test } from "vitest";
import { seededDice } from "../../../../services/engine/dice.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const match = table("WWW wolf-beauty VVV guard seer witch hunter dreamer", { sheriff: false });

test("knife and poison miss the dreaming seat, and the poison is spent", () => {
  expect(match.night({ dream: 5, kill: 5, guard: 5, save: true }).out).toEqual({});
  const missed = match.night({ dream: 5, kill: 5, poison: 5 });
  expect(missed.out).toEqual({});
  const second = missed.exile(null).night({ dream: 6 }, "witch");
  expect(second.refusalOf({ type: "act", skill: "poison", target: 1 })).toBe("poison-spent");
});

test("picked two nights running it dies, whatever guards it, with no death skill", () => {
  const dusk = match.night({ dream: 11 }).exile(null);
  const twice = dusk.night({ dream: 11, kill: 11, guard: 11 });
  expect(twice.out).toEqual({ 11: "dream" });
  expect(twice.refusalOf({ type: "shoot", seat: 11, target: 1 })).toBe("no-death-skill");
  expect(dusk.night({ dream: 5 }).exile(null).night({ dream: 11 }).out).toEqual({});
});

test("it dies if he dies that night, but not if he is saved or dies by day", () => {
  expect(match.night({ dream: 5, kill: 12 }).out).toEqual({ 5: "dream", 12: "knife" });
  expect(match.night({ dream: 5, kill: 12, poison: 5 }).out).toEqual({ 5: "dream", 12: "knife" });
  expect(match.night({ dream: 5, kill: 12, save: true }).out).toEqual({});
  expect(match.night({ dream: 5 }).exile(12).out).toEqual({ 12: "exile" });
});

test("dream and charm pull each other down, and a dream does not stop a charm", () => {
  const charmed = match.night({ poison: 4, charm: 12, dream: 5 });
  expect(charmed.out).toEqual({ 4: "poison", 5: "dream", 12: "charm" });
  const dreaming = match.night({ kill: 12, dream: 4, charm: 5 });
  expect(dreaming.out).toEqual({ 4: "dream", 5: "charm", 12: "knife" });
  expect(match.night({ poison: 4, charm: 5, dream: 5 }).out[5]).toBe("charm");
});

test("a ruling replaces the night's deaths, and drags nobody after them", () => {
  expect(match.night({ dream: 5, ruled: [12] }).out).toEqual({ 12: "ruling" });
});

test("he must pick another seat while he lives; at a live table, the lot picks for him", () => {
  const awake = match.night({}, "dreamer");
  expect(awake.refusalOf({ type: "pass" })).toBe("not-now");
  expect(awake.refusalOf({ type: "act", skill: "dream", target: 12 })).toBe("own-seat");
  const drawn = werewolf.live.close(awake.state, [], seededDice(1));
  expect(awake.do(drawn).state.acts).toMatchObject([{ skill: "dream" }]);
  const dead = match.night({ dream: 5 }).exile(12).night({}, "dreamer");
  expect(dead.refusalOf({ type: "pass" })).toBeNull();
});

test("only he knows who dreams, and he is not told whether it mattered", () => {
  expect(whoCanTell(match.night({ dream: 5 }), match.night({ dream: 6 }))).toEqual([12]);
  const worlds = [match.night({ dream: 5, kill: 5 }), match.night({ dream: 5 })];
  expect(whoCanTell(worlds[0], worlds[1])).toEqual([1, 2, 3, 4, 10]);
});
