import { expect, test } from "vitest";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { viewSeat } from "../../../../web/games/werewolf/table/seat-display.ts";
import { reason, standard, table } from "../../../games/werewolf/support/match.ts";

/** Each seat that has a tag, with its tags. */
function tagsIn(state: State, hideRoles = false) {
  const seats = Array.from({ length: state.seats }, (_, place) => place + 1);
  const tagged = seats.map((seat) => {
    return [
      seat,
      viewSeat(state, seat, hideRoles)
        .tags.map(({ name }) => name.zh)
        .join(),
    ];
  });
  return Object.fromEntries(tagged.filter(([, tags]) => tags));
}

const noSheriff = { sheriff: false };
const end = { type: "call-result", winner: "good", reason } as const;

test("a puppet is shown to the judge and the pack, and to itself only at the end", () => {
  const match = table(standard, { ...noSheriff, puppet: true }).night({ puppet: 12 });
  expect([match.state, match.knownTo(1)].map((state) => tagsIn(state))).toEqual([
    { 12: "傀儡" },
    { 12: "傀儡" },
  ]);
  expect(viewSeat(match.state, 12, false).tone).toBe("wolves");
  expect(viewSeat(match.knownTo(12), 12, false)).toMatchObject({ tone: "god", tags: [] });
  expect(tagsIn(match.do(end).knownTo(12))).toEqual({ 12: "傀儡" });
});

test("with the roles hidden, a puppet who has shown its card keeps that card's colour", () => {
  const match = table(standard, { ...noSheriff, puppet: true })
    .night({ puppet: 12 })
    .exile(12);
  expect(viewSeat(match.state, 12, true)).toMatchObject({
    role: { id: "idiot" },
    tone: "god",
    tags: [],
  });
});

test("lovers know each other, and only the judge that they are a third side", () => {
  const match = table("WWWW VVVV seer witch hunter cupid", noSheriff).night({ lovers: [1, 5] });
  expect(tagsIn(match.state)).toEqual({ 1: "第三方,情侣", 5: "第三方,情侣", 12: "第三方" });
  for (const viewer of [1, 5, 12]) {
    expect(tagsIn(match.knownTo(viewer))).toEqual({ 1: "情侣", 5: "情侣" });
  }
  expect([tagsIn(match.knownTo(2)), tagsIn(match.state, true)]).toEqual([{}, {}]);
  expect(tagsIn(match.do(end).knownTo("spectator"))).toEqual({
    1: "第三方",
    5: "第三方",
    12: "第三方",
  });
});

test("a card that was taken is shown, with the one that was dealt", () => {
  const thief = table("WWW VVVVV seer witch hunter thief | guard V").night({ steal: "guard" });
  expect(viewSeat(thief.state, 12, false).role?.id).toBe("guard");
  expect(tagsIn(thief.state)).toEqual({ 12: "原盗贼" });
});

test("with the roles hidden, one who shot with a borrowed card shows only that card", () => {
  const match = table("treasure-master WWW VVVVV seer witch idiot | W V hunter", noSheriff)
    .night({ card: "hunter" })
    .exile(1)
    .do({ type: "shoot", seat: 1, target: 5 });
  expect(tagsIn(match.state)).toEqual({ 1: "持猎人牌" });
  expect(viewSeat(match.state, 1, true).role?.id).toBe(match.knownTo("spectator").roles[1]);
});

test("a silence is open to all, and is gone the next night", () => {
  const match = table("WWWW VVVV seer witch hunter silencer", noSheriff).night({ silence: 5 });
  expect([tagsIn(match.state, true), tagsIn(match.knownTo("spectator"))]).toEqual([
    { 5: "禁言" },
    { 5: "禁言" },
  ]);
  expect(tagsIn(match.exile(null).until("call").state)).toEqual({});
});

test("a delayed death is known to the judge and to the seat alone", () => {
  const match = table("WWWW VVVV seer witch hunter masked-man", noSheriff).night({ kill: 12 });
  const views = [match.state, match.knownTo(12), match.knownTo(1)];
  expect(views.map((state) => tagsIn(state))).toEqual([
    { 12: "发言后出局" },
    { 12: "发言后出局" },
    {},
  ]);
  expect(tagsIn(match.state, true)).toEqual({});
});

test("a shield lasts its night and day, and a zombie is open to all", () => {
  const rules = { ...noSheriff, disqualified: "stays" } as const;
  const match = table("phantom-king WWW VVVV seer witch hunter guard", rules)
    .night({ shield: true })
    .do({ type: "disqualify", seats: [5] });
  expect(tagsIn(match.state)).toEqual({ 1: "顶盾", 5: "僵尸牌" });
  expect(tagsIn(match.state, true)).toEqual({ 5: "僵尸牌" });
  expect(tagsIn(match.exile(null).night().state)).toEqual({ 5: "僵尸牌" });
});
