import { expect, test } from "vitest";
import { elected, exile, night, noExile, round, sheetsOn } from "../support/rounds.ts";

// Phantom king 4, detective 9, police dog 11, hunter 12.
const layout = "WWW phantom-king VVVV detective witch police-dog hunter";
const { out, fault, play, use } = sheetsOn(layout);
const shield = { shield: true };

test("he has no shot, and cannot be knifed", () => {
  expect(fault(round({}, exile(4), { shots: { 4: 9 } }))).toBe("rounds[0].shots no-gun");
  expect(fault(night({ kill: 4 }))).toBe("rounds[0].night.kill knife-proof");
});

test("behind his shield no poison, bite or shot kills him", () => {
  expect(out(night({ ...shield, poison: 4 }))).toEqual({});
  expect(out(round({}, { accuse: 5 }), night({ ...shield, bite: 4 }))).toEqual({ 5: "accused 1" });
  expect(out(night({ ...shield, kill: 12 }, { shots: { 12: 4 } }))).toEqual({ 12: "knife 1" });
});

test("exiled or accused he is shown and stays, and night falls", () => {
  for (const day of [exile(4), { accuse: 4 }]) {
    const match = play(round(shield, day));
    expect([match.at, match.out]).toEqual(["dusk", {}]);
    expect(match.knownTo("spectator").roles[4]).toBe("phantom-king");
  }
});

test("after that accusation the dog has a check, and no bite", () => {
  const accused = round(shield, { accuse: 4 });
  expect(use("sniff", accused, night({ sniff: 1 }))?.finding).toBe("wolf");
  expect(fault(accused, night({ bite: 4 }))).toBe("rounds[1].night.bite no-bite");
});

test("he keeps his vote, and the badge if he has it", () => {
  const vote = { ballots: [{ 4: 5, 6: 1 }] };
  expect(
    sheetsOn(layout, { sheriff: true }).out(round(shield, exile(4), elected(4)), round({}, vote)),
  ).toEqual({ 5: "exile 2" });
});

test("the shield is raised once a match, and lasts until the day ends", () => {
  expect(out(round(shield), night({ poison: 4 }))).toEqual({ 4: "poison 2" });
  expect(fault(round(shield), night(shield))).toBe("rounds[1].night.shield skill-spent");
});

test("it needs another wolf alive at nightfall, and holds if he then becomes the last", () => {
  const small = sheetsOn("W phantom-king VVV witch");
  expect(small.fault(round({}, exile(1)), night(shield))).toBe("rounds[1].night.shield last-wolf");
  expect(small.out(round({ ...shield, poison: 1 }, exile(2)))).toEqual({ 1: "poison 1" });
});

test("he may explode only on days after the shield's", () => {
  const explode = { explode: 4 };
  expect(fault(round({}, explode))).toBe("rounds[0].day.explode cannot-explode");
  expect(fault(round(shield, explode))).toBe("rounds[0].day.explode cannot-explode");
  expect(out(round(shield), round({}, explode))).toEqual({ 4: "explode 2" });
});

test("a DQ takes him out, shield or no shield", () => {
  expect(out(round(shield, { dq: [4], ...noExile }))).toEqual({ 4: "dq 1" });
});
