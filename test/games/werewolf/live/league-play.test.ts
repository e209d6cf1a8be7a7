import { describe, expect, test } from "vitest";
import { seededDice } from "../../../../services/engine/dice.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { act, pass, playing } from "../../../support/room.ts";
import { type Match, table } from "../support/match.ts";

const context = { now: "2026-03-06T12:00:00.000Z", dice: seededDice(1) };
const noSheriff = { sheriff: false };

const take = (match: Match, seat: number, command) =>
  werewolf.live.take(match.state, seat, command, context);
const offers = (match: Match, seat: number) =>
  werewolf.prompts(match.state, seat).map(({ type }) => type);

/** Ends the wait, with these answers by seat. */
function closed(match: Match, answers = {}, seed = 1) {
  const held = Object.entries(answers).map(([seat, command]) => {
    const taken = take(match, Number(seat), command);
    if (!taken.ok) throw new Error(taken.refusal.message.en);
    return taken.held;
  });
  return match.do(werewolf.live.close(match.state, held, seededDice(seed)));
}

describe("when the clock runs out", () => {
  const first = (cards: string, rules = {}) =>
    table(cards, { ...noSheriff, ...rules }).until("call");
  const second = (cards: string) => first(cards).night().exile(null).until("call");

  test.each([
    ["dance", second("W dancer seer VVV")],
    ["lovers", first("W cupid seer VVV")],
    ["steal", first("W thief seer VVV | V guard")],
    ["card", first("W treasure-master seer VVV | W V hunter")],
    ["puppet", first("W seer witch VVV", { puppet: true }).do(pass)],
    ["witness", first("W ghost-bride seer VVV").do(act("groom", 3))],
    [
      "deal|betray",
      second("warden seer VVVV").do({ type: "act", skill: "trade", targets: [3, 4] }),
    ],
  ])("%s, which is a must, falls by lot", (skill, match) => {
    const acts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => closed(match, {}, seed).state.acts.at(-1));
    for (const made of acts) expect(made.skill).toMatch(new RegExp(`^(${skill})$`));
    expect(new Set(acts.map((made) => JSON.stringify(made))).size).toBeGreaterThan(1);
  });

  test("an accusation falls by lot, ballots on show count, and a debate is lost", () => {
    const day = table("WW detective prince debater VVV", noSheriff).night();
    const shown = day.do({ type: "declare", skill: "investigate", seat: 3 }).until("accusation");
    expect(Object.values(closed(shown).out)).toEqual(["accused"]);
    expect(closed(day.exile(6)).out).toEqual({ 6: "exile" });
    const debate = day.do({ type: "declare", skill: "debate", seat: 5, target: 1 });
    const [lost] = closed(debate.until("debate-vote")).facts;
    expect(lost).toMatchObject({ type: "debated", won: false });
  });
});

test("a debate is won by over half of all who may vote", () => {
  const day = table("WW debater seer VV", noSheriff).night();
  const vote = day
    .do({ type: "declare", skill: "debate", seat: 3, target: 1 })
    .until("debate-vote");
  const aye = { type: "settle-debate", won: true };
  expect(closed(vote, { 4: aye, 5: aye }).facts[0]).toMatchObject({ won: false });
  expect(closed(vote, { 4: aye, 5: aye, 6: aye }).facts[0]).toMatchObject({ won: true });
  expect([offers(vote, 1), offers(vote, 3)]).toEqual([[], []]);
});

test("the pack's puppet is the seat that most of it chose, even where a split is no kill", () => {
  const call = table("WWW seer witch VV", { puppet: true, packDisagrees: "no-kill" })
    .until("call")
    .do(pass);
  const after = closed(call, { 1: act("puppet", 7), 2: act("puppet", 4), 3: act("puppet", 4) });
  expect(after.state.statuses[4].powerless).toBe(true);
});

test("a knife at a hidden wolf is taken like any other, however it is written", () => {
  const call = table("WW gargoyle seer VVV", { selfKnife: "plain" }).until("call werewolf");
  const listed = { type: "act", skill: "knife", targets: [3] };
  const after = closed(call, { 1: listed, 2: act("knife", 3) });
  expect(after.state.acts).toEqual([]);
  expect(after.knownTo(1).acts).toMatchObject([{ skill: "knife", target: 3 }]);
  const twoSeats = (targets) => take(call, 1, { ...listed, targets });
  expect(twoSeats([3, 6])).toEqual(twoSeats([5, 6]));
  expect(take(call, 1, { type: "pass", attempt: 3 })).toMatchObject({ ok: false });
});

test("the couple talk to each other at their call, and a wolf among them to the pack at others", () => {
  const night = table("WW ghost-bride seer VVV").until("call").do(act("groom", 1));
  const line = { type: "whisper", seat: 1, words: { text: "hello" } } as const;
  expect(night.do(line).facts).toMatchObject([{ seats: [1, 3] }]);
  const later = night.do(act("witness", 5));
  expect(later.do(line).facts).toMatchObject([{ seats: [1, 2] }]);
  expect(offers(later, 3)).toEqual([]);
});

test("a silenced seat has the floor and no words, and only a sheriff who has it calls several", () => {
  const night = table("WW silencer seer VV", { sheriffPkVote: 1 }).night({ silence: 5 });
  const floor = (seat: number) => night.elect(4).do({ type: "speak", seat });
  expect(offers(floor(5), 5)).toEqual(["claim", "pass"]);
  expect(offers(floor(5), 4)).toEqual([]);
  expect(offers(floor(4), 4)).toContain("call-pk");
  expect(offers(floor(4).do({ type: "call-pk" }), 4)).not.toContain("call-pk");
});

test("a poisoned white wolf king names a seat and takes nobody, and a resend is no error", async () => {
  const layout = "W white-wolf-king witch seer VVV";
  const { room, phones } = await playing({ layout, rules: { poisonedTakes: false } });
  await room.runTo("call witch");
  await phones[3].answer(act("poison", 2));
  await room.runTo("stand");
  for (const seat of [4, 5]) await phones[seat].answer({ type: "stand", seats: [seat] });
  await room.runTo("speech");
  const explosion = { type: "explode", seat: 2, take: 4 };
  const sent = { id: "once", prompt: phones[2].turn.askings[0].id };
  expect(await phones[2].answer({ ...explosion, take: 2 })).toBe("own-seat");
  expect(await phones[2].answer(explosion, sent)).toBe("ack");
  expect(await phones[2].answer(explosion, sent)).toBe("ack");
  await room.settle();
  expect(room.spectator.knowledge.deaths).toMatchObject([{ seat: 2, cause: "explode" }]);
});

test("the judge overrules a check unseen, and disqualifies a wolf and the witch at night", async () => {
  const wish = { rules: { ...noSheriff, disqualified: "stays" }, settings: { judged: true } };
  const { cast, room, phones, match } = await playing({ ...wish, layout: "WWW VV seer witch" });
  const judge = await room.connect({ as: "judge" }, cast.judge.headers);
  await room.runTo("call werewolf");
  await phones[1].answer(act("knife", 4));
  const command = { type: "disqualify", seats: [1, 7] };
  const reply = await cast.judge.post(`/matches/${match}/commands`, { id: "dq", command });
  expect(reply.statusCode).toBeLessThan(300);
  await room.spectator.sees(() => room.spectator.knowledge.disqualified.length === 2);
  await room.settle();
  const whisper = (seat) => ({ type: "whisper", seat, words: { text: "secret" } });
  expect(await phones[2].answer(whisper(2))).toBe("ack");
  expect(await phones[1].answer(whisper(1))).not.toBe("ack");
  await room.runOut();
  expect([room.at, phones[7].offers]).toEqual(["call witch", []]);

  await room.runTo("call seer");
  const overruled = { ...act("check", 2), shown: { finding: "good" } };
  expect(await phones[6].answer(overruled)).toBe("not-asked");
  await judge.sees(() => judge.turn.n === room.spectator.turn.n);
  expect(await judge.answer(overruled, { seat: 6 })).toBe("ack");
  await room.runTo("vote");
  expect(phones[6].knowledge.acts).toMatchObject([{ target: 2, finding: "good" }]);
  expect(phones[6].frames.join()).not.toMatch(/"shown"|overruled/);
  expect(phones[1].frames.join()).not.toContain("secret");
  expect(room.spectator.knowledge.deaths).toMatchObject([{ seat: 1, cause: "dq" }]);
  expect(room.spectator.turn.waitingFor).toEqual([2, 3, 4, 5, 6]);
});
