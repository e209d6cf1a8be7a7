import { expect, test } from "vitest";
import { parseAssumptions } from "../../../../../services/games/werewolf/coach/odds/assumptions.ts";
import { observationsOf } from "../../../../../services/games/werewolf/coach/odds/observations.ts";
import { oddsOf } from "../../../../../services/games/werewolf/coach/odds/odds.ts";
import { board, cardsOf, Match, standard, table } from "../../support/match.ts";
import { keepsTruth } from "./truth.ts";

const plain = (layout: string, rules = {}) => table(layout, { sheriff: false, ...rules });

function odds(match: Match, viewer, assumed = "") {
  return oddsOf(observationsOf(match.steps, viewer), parseAssumptions(assumed, match.state));
}

const may = (match: Match, viewer, seat: number) =>
  Object.keys(odds(match, viewer).roles[seat]).sort();
const caveats = (match: Match, viewer) => odds(match, viewer).caveats.map(({ code }) => code);

const masquerade = "WWW masquerader VVVV seer witch dancer idiot";

test("a dancer who sees nobody die knows that the three were of one side, or one was masked", () => {
  const match = plain(masquerade)
    .night()
    .exile(null)
    .night({ dance: [5, 6, 7] });
  expect(odds(match, 11, "5_all_wolf~6.7_all_good").deals).toBeGreaterThan(0);
  const unmasked = plain(masquerade)
    .night()
    .exile(4)
    .night({ dance: [5, 6, 7] });
  expect(odds(unmasked, 11, "4_all_masquerader~5_all_wolf~6_all_good").deals).toBe(0);
  expect(caveats(match, 11)).toEqual([]);
  expect(caveats(match, 5)).toEqual(["skill"]);
});

test("three deaths in a night show that both the dancer and the witch were alive", () => {
  const match = plain(masquerade)
    .night()
    .exile(5)
    .night({ dance: [1, 6, 7], kill: 8, poison: 2 });
  expect(may(match, "spectator", 5)).toEqual(["masquerader", "seer", "villager", "werewolf"]);
});

const bloodMoon = "WWW blood-moon VVVV seer witch demon-hunter idiot";

test("a hunt shows its hunter the side of his prey, and three deaths show the table a wolf or the hunter", () => {
  const dusk = plain(bloodMoon).night().exile(null);
  expect(odds(dusk.night({ hunt: 1 }), 11).wolf[1]).toBe(1);
  const three = dusk.night({ hunt: 1, kill: 5, poison: 6 });
  expect(odds(three, 7, "1.5.6_all_good~1.5.6_none_demon-hunter").deals).toBe(0);
  expect(caveats(three, 7)).toEqual([]);
});

test("an accusation shows both cards, and the dog's check is a seer's", () => {
  const match = plain("WWW phantom-king VVVV detective witch police-dog guard")
    .night()
    .do({ type: "declare", skill: "investigate", seat: 9 })
    .until("accusation")
    .do({ type: "declare", skill: "accuse", seat: 9, target: 1 })
    .night({ sniff: 2 });
  expect([may(match, 5, 9), may(match, 5, 1)]).toEqual([["detective"], ["werewolf"]]);
  expect(odds(match, 11).wolf[2]).toBe(1);
  expect(caveats(match, 11)).toEqual([]);
});

test("a growl puts a wolf beside the bear, and silence leaves only the hidden wolf there", () => {
  const growl = plain("WWW bear VVVV hidden-wolf witch hunter idiot").night();
  expect(odds(growl, 4, "3.5_none_werewolf").deals).toBe(0);
  expect(odds(growl, 7, "4_all_bear~3_all_good").wolf[5]).toBe(1);
  const silence = plain("WWW VVVV bear hidden-wolf witch hunter idiot").night();
  expect(may(silence, 8, 9)).toEqual(["hidden-wolf", "hunter", "idiot", "villager", "witch"]);
  expect(caveats(silence, 8)).toEqual([]);
});

const trickery = "WWW trickster VVVV seer witch magician prince";

test("a check holds only once the magician is out", () => {
  const match = plain(trickery)
    .night({ trick: [1, 2] })
    .exile(11)
    .night({ check: 1 });
  expect(odds(match, 9).wolf[1]).toBeLessThan(1);
  expect(odds(match, 9, "11_all_magician").wolf[1]).toBe(1);
});

test("a moved exile shows that the trickster was alive", () => {
  const match = plain(trickery)
    .night()
    .exile(1)
    .night({ trick: [5, 6] })
    .exile(5)
    .do({ type: "pass" });
  expect(may(match, 7, 1)).not.toContain("trickster");
  expect(may(match, 7, 6)).toContain("trickster");
});

test("a swap outlives the DQ of the one who made it", () => {
  const match = plain(trickery)
    .night({ trick: [5, 6] })
    .do({ type: "disqualify", seats: [4] })
    .until("vote")
    .exile(5)
    .do({ type: "pass" });
  expect(match.out).toEqual({ 4: "dq", 6: "exile" });
  expect(may(match, 7, 4)).toContain("trickster");
});

test("a club's blocker who names himself is still announced, and keeps his card", () => {
  const own = {
    role: "custom:封印",
    group: "god",
    count: 1,
    rule: { effect: "block", announced: true },
  } as const;
  const cards = [...cardsOf("WW VV seer"), own];
  const match = new Match()
    .do({ type: "set-up", board: cards, rules: { sheriff: false } })
    .do({ type: "assign", roles: cards.map(({ role }) => role) })
    .night({}, own.role)
    .do({ type: "act", skill: own.role, target: 6 })
    .night();
  expect(match.state.notices).toMatchObject([{ seats: [6] }]);
  expect(keepsTruth(observationsOf(match.steps, 6), match.state)).toBe(true);
});

test("beside the warden a check holds, unless the seer betrayed", () => {
  const dusk = plain("WWW warden VVVV seer witch hunter dreamer").night({ dream: 5 }).exile(null);
  const night = (choice) => dusk.night({ trade: { 2: choice, 9: choice }, dream: 6, check: 5 });
  expect(odds(night("deal"), 9).wolf[5]).toBe(0);
  expect(odds(night("betray"), 9).wolf[5]).toBeGreaterThan(0);
  expect(odds(night("betray"), 9, "2.5_all_good").deals).toBe(0);
});

test("a seer may be the puppet only beside a wolf, and only one seat is", () => {
  const match = plain("WW wolf-king seer VVVVV witch hunter guard", { puppet: true })
    .night({ puppet: 4, check: 6 })
    .exile(null)
    .night({ check: 7 });
  expect(odds(match, 4, "6.7_all_good").deals).toBeGreaterThan(0);
  expect(odds(match, 4, "6.7_all_good~3.5_all_good").deals).toBe(0);
  expect(odds(match, 1).wolf[4]).toBe(0);
});

test("a fear on the seat that becomes the puppet stops the knife, and the true deal is kept", () => {
  const match = plain("W nightmare seer VVV witch", { puppet: true }).night({
    fear: 3,
    kill: 4,
    puppet: 3,
  });
  expect(match.out).toEqual({});
  for (const seat of [1, 2, 7])
    expect(keepsTruth(observationsOf(match.steps, seat), match.state)).toBe(true);
});

test("a wolf who is entered at a pack's call that has no knife keeps his own skill", () => {
  const match = board("W wolf-beauty nightmare VVV", { sheriff: false })
    .do({ type: "nightfall" }, { type: "identify", holdings: [{ seat: 3, role: "nightmare" }] })
    .do({ type: "act", skill: "fear", target: 1 })
    .do({
      type: "identify",
      holdings: [
        { seat: 1, role: "werewolf" },
        { seat: 2, role: "wolf-beauty" },
      ],
    })
    .night({ charm: 4 });
  expect(odds(match, 2).deals).toBe(1);
});

const treasure =
  "WW wolf-king treasure-master VVVV psychic poisoner dreamer masked-man | W V hunter";

test("a card that is shown may be the treasure master's, and then it is spare", () => {
  const match = plain(treasure, { firstNightKnife: false })
    .night({ card: "hunter", dream: 5 })
    .exile(4)
    .do({ type: "shoot", seat: 4, target: 5 });
  expect(may(match, 6, 4)).toEqual(["hunter", "treasure-master"]);
  const { spare, deals } = odds(match, 6, "4_all_treasure-master");
  expect(spare.hunter).toBe(deals);
  expect(Object.keys(odds(match, 4).spare).sort()).toEqual(["hunter", "villager", "werewolf"]);
});

test("with a werewolf assumed spare, the treasure master is a wolf, and one of five gods is spare too", () => {
  const match = plain(treasure);
  const usual = odds(match, "spectator", "0_some_werewolf");
  // Of twelve seated cards, two are werewolves and four villagers.
  expect(usual.deals).toBe((5 * 479_001_600) / (2 * 24));
  expect(odds(match, "spectator", "0_some_werewolf~4_all_treasure-master").wolf[4]).toBe(1);
  expect(odds(match, "spectator", "4_all_treasure-master").wolf[4]).toBeLessThan(1);
  expect(parseAssumptions("0_some_werewolf", plain(standard).state)).toEqual([]);
});

test("deals are of the seated cards, and a thief who must take a wolf counts as one", () => {
  const match = plain("W thief VV seer witch | W V").night({ steal: "werewolf" });
  // He has seen the pack. Of the four other seats, one is the seer and one the witch.
  expect(odds(match, 2)).toMatchObject({ deals: 4 * 3, wolf: { 1: 1, 2: 1 } });
  expect(odds(match, 1).roles[2]).toEqual({ thief: odds(match, 1).deals });
});

test("a third card is neither wolf nor god", () => {
  const match = plain("WW VV seer piper");
  expect(odds(match, 3, "6_all_third").roles[6]).toEqual({ piper: 12 });
});

test("an answer that the judge overruled is not reasoned from, and that is named", () => {
  const match = plain(standard)
    .night({}, "seer")
    .do({ type: "act", skill: "check", target: 5, shown: { finding: "wolf" } });
  expect(odds(match, 9).wolf[5]).toBe(4 / 11);
  expect([caveats(match, 9), caveats(match, 5)]).toEqual([["overruled"], []]);
});

test("where a good seat stays after a DQ, the DQ shows the side", () => {
  const match = plain(standard, { disqualified: "stays" })
    .night()
    .do({ type: "disqualify", seats: [1, 6] });
  expect(odds(match, 5).wolf).toMatchObject({ 1: 1, 6: 0 });
});

test("a club's own role with a rule is reasoned from by its effect", () => {
  const own = {
    role: "custom:天眼",
    group: "god",
    count: 1,
    rule: { effect: "see-side" },
  } as const;
  const cards = [...cardsOf("WW VV witch"), own];
  const match = new Match()
    .do({ type: "set-up", board: cards, rules: { sheriff: false } })
    .do({ type: "assign", roles: cards.map(({ role }) => role) })
    .night({}, own.role)
    .do({ type: "act", skill: own.role, target: 1 });
  expect(odds(match, 6)).toMatchObject({ wolf: { 1: 1 }, caveats: [] });
});
