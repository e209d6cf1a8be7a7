import { expect, test } from "vitest";
import { reason, table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const layout = "WWW wolf-beauty VVVV seer witch hunter knight";
const match = table(layout, { sheriff: false });
const charm = (target) => ({ type: "act", skill: "charm", target }) as const;
const shot = (target) => ({ type: "shoot", seat: 11, target }) as const;

test("the charmed dies with her, with no death skill", () => {
  const exiled = match.night({ charm: 11 }).exile(4);
  expect(exiled.out).toEqual({ 4: "exile", 11: "charm" });
  expect(exiled.refusalOf(shot(1))).toBe("no-death-skill");
  expect(match.night({ charm: 5, poison: 4 }).out).toEqual({ 4: "poison", 5: "charm" });
  expect(match.night({ charm: 5, kill: 11 }).do(shot(4)).out[5]).toBe("charm");
  expect(match.night({ charm: 5 }).do({ type: "put-out", seats: [4], reason }).out[5]).toBe(
    "charm",
  );
});

test("not if she falls in a duel", () => {
  const duelled = match.night({ charm: 5 }).do({ type: "duel", seat: 12, target: 4 });
  expect(duelled.out).toEqual({ 4: "duel" });
});

test("only the latest night's charm holds", () => {
  const dusk = match.night({ charm: 5 }).exile(null);
  expect(dusk.night({ charm: 6, poison: 4 }).out).toEqual({ 4: "poison", 6: "charm" });
  expect(dusk.night().exile(4).out).toEqual({ 4: "exile" });
});

test("a charmed seat that the night kills anyway dies once, of that", () => {
  expect(match.night({ kill: 5, charm: 5, poison: 4 }).out).toEqual({ 4: "poison", 5: "knife" });
  expect(match.night({ kill: 5, charm: 5 }).exile(4).state.deaths).toHaveLength(2);
});

test("the charm comes before the win check", () => {
  const last = table("wolf-beauty VVVV seer", { sheriff: false });
  expect(last.night({ charm: 6 }).exile(1).winner).toBe("wolves");
  expect(last.night({ charm: 2 }).exile(1).winner).toBe("good");
});

test("she charms another seat, never the same twice running", () => {
  const second = match.night({ charm: 5 }).exile(null).night({}, "wolf-beauty");
  expect([4, 5, 6].map((seat) => second.refusalOf(charm(seat)))).toEqual([
    "own-seat",
    "twice-running",
    null,
  ]);
});

test("she cannot explode or be knifed, even by a pack that disagrees", () => {
  const pack = match.night({}, "werewolf");
  expect(pack.refusalOf({ type: "act", skill: "knife", target: 4 })).toBe("knife-proof");
  expect(pack.refusalOf({ type: "pack-picks", picks: { 1: 4, 2: 5, 3: 5 } })).toBe("knife-proof");
  expect(match.night().refusalOf({ type: "explode", seat: 4 })).toBe("cannot-explode");
});

test("the hunter is shown that a charm would cost him his shot", () => {
  const { news } = match.night({ charm: 11, poison: 4 }, "hunter").state;
  expect(news).toMatchObject([{ news: { ready: false } }]);
});

test("only she knows whom she charmed, and a night's charm looks like a knife", () => {
  expect(whoCanTell(match.night({ charm: 5 }), match.night({ charm: 6 }))).toEqual([4]);
  const worlds = [{ charm: 5 }, { kill: 5 }].map((night) => match.night({ ...night, poison: 4 }));
  expect(whoCanTell(worlds[0], worlds[1])).toEqual([1, 2, 3, 4, 10]);
});
