import { expect, test } from "vitest";
import { callerOf, outcomeOf } from "../support/app.ts";
import { act, ballot, pass, playing } from "../support/room.ts";

const noSheriff = { rules: { sheriff: false } };

test("a whole match with no judge records itself, for the replay and the figures", async () => {
  const { cast, room, phones, match } = await playing();
  const all = (answer) => Promise.all(phones.flatMap((phone, seat) => answer(phone, seat)));
  expect(phones[1].knowledge.roles).toEqual({ 1: "werewolf", 2: "werewolf" });
  await all((phone) => phone.answer(pass));
  await room.reach("call werewolf");

  await phones[1].answer({ type: "whisper", seat: 1, words: { text: "刀3号" } });
  await phones[1].answer(act("knife", 3));
  await room.runOut();
  await phones[6].answer(act("poison", 2));
  await room.runOut();
  await phones[5].answer(act("check", 1));
  await room.runTo("stand");

  await all((phone, seat) => phone.answer({ type: "stand", seats: seat === 5 ? [5] : [] }));
  await room.runTo("speech 5");
  await phones[5].answer({ type: "speak", seat: 5, speech: { text: "1号查杀。" } });
  await room.runTo("order");
  await phones[5].answer({ type: "order", first: 6, direction: "up" });
  await room.runTo("vote");
  await Promise.all([1, 4, 5, 6, 7].map((seat) => phones[seat].answer(ballot(seat, 1))));
  await room.reach("over");
  expect(phones[4].knowledge.ending?.winner).toBe("good");

  const seated = callerOf(cast.app, { "x-fupan-key": room.keys[4] }, "moon");
  const replay = (await seated.get(`/matches/${match}`)).json();
  expect(replay).toMatchObject({ view: "full", over: true, judge: null, bots: false });
  expect(Object.values(replay.texts)).toEqual(["刀3号", "1号查杀。"]);
  expect(replay.names[replay.players[0].player]).toBe("P1");
  expect(outcomeOf(await seated.get("/matches"))).toBe("404 no-such-club");
  expect((await cast.member.get("/matches")).json().matches[0].winner).toBe("good");
  expect(outcomeOf(await seated.get(`/matches/${match}/sheet`))).toBe("200");
});

test("a prompt that runs out takes its harmless default", async () => {
  const { room } = await playing();
  await room.runTo("dusk");
  expect(room.spectator.knowledge).toMatchObject({
    deaths: [],
    election: { candidates: [], lost: "no-candidate" },
    votes: [{ ballots: Array.from({ length: 7 }, () => ({ target: null })) }],
  });
});

test("a call takes its whole time, though its answer has come", async () => {
  const { cast, room, phones } = await playing();
  await room.runTo("call seer");
  const { until } = room.spectator.turn.clock;
  await phones[5].answer(act("check", 1));
  expect(phones[5].turn.answers[0].facts[0].act.finding).toBe("wolf");
  expect(await phones[5].answer(act("check", 2))).toBe("stale-prompt");
  const prompt = `1.${phones[5].turn.n}.1`;
  expect(await phones[5].answer(act("check", 2), { prompt })).toBe("not-asked");
  cast.clock.moveTo(Date.parse(until) - 1);
  await room.settle();
  expect([room.at, room.spectator.turn.clock.until]).toEqual(["call seer", until]);
});

test("the wolves see each other's picks and words, and may change their minds", async () => {
  const { room, phones } = await playing(noSheriff);
  await room.runTo("call werewolf");
  await phones[1].answer(act("knife", 3));
  await phones[2].answer(act("knife", 4));
  await phones[2].answer({ type: "whisper", seat: 2, words: { text: "4" } });
  await room.settle();
  expect(phones[1].turn.answers.map(({ facts }) => facts[0].act.target)).toEqual([3, 4]);
  expect(phones[1].facts.at(-1)).toMatchObject({ type: "whispered", seat: 2 });
  expect(phones[6].turn.answers).toEqual([]);
  await phones[1].answer(act("knife", 4));
  await room.runTo("aftermath");
  expect(room.spectator.knowledge.deaths).toMatchObject([{ seat: 4 }]);
});

test("the last answer and the end of its wait are shown as one change", async () => {
  const { room, phones } = await playing();
  for (const seat of [1, 2, 3, 4, 5, 6]) await phones[seat].answer(pass);
  await room.settle();
  const before = room.spectator.all("turn").length;
  await phones[7].answer(pass);
  await room.reach("call werewolf");
  expect(room.spectator.all("turn").slice(before)).toHaveLength(1);
});

test("ballots are secret until the last is in; the table sees only who is missing", async () => {
  const { room, phones } = await playing(noSheriff);
  await room.runTo("vote");
  await phones[1].answer(ballot(1, 3));
  await phones[1].answer(ballot(1, 4));
  await room.settle();
  expect(phones[2].turn).toMatchObject({ answers: [], waitingFor: [2, 3, 4, 5, 6, 7] });
  await Promise.all([2, 3, 4, 5, 6, 7].map((seat) => phones[seat].answer(ballot(seat, null))));
  await room.reach("aftermath");
  expect(room.spectator.knowledge.deaths).toMatchObject([{ seat: 4, cause: "exile" }]);
});

test("a seat answers for itself alone, and only what it is asked", async () => {
  const { room, phones } = await playing(noSheriff);
  await room.runTo("call werewolf");
  const prompt = phones[1].turn.askings[0].id;
  expect(await phones[3].answer(act("knife", 4), { prompt })).toBe("not-asked");
  expect(await phones[3].answer(act("knife", 4), { prompt, seat: 1 })).toBe("not-seated");
  expect(await room.spectator.answer(act("knife", 4), { prompt, seat: 1 })).toBe("not-seated");
  await phones[1].answer({ type: "whisper", seat: 1, words: { text: "secret" } }, { id: "w" });

  await room.runTo("speech");
  const seat = room.spectator.turn.scene.seat;
  const quote = { type: "speak", seat, speech: { textId: "seat1-w.0" } };
  expect(await phones[seat].answer(quote)).toBe("no-such-text");
  await room.runTo("vote");
  const ruling = { seat: 1, reason: { text: "mine" } };
  for (const command of [
    ballot(4, 1),
    { type: "vote", ballots: { 3: 1, 4: 1 } },
    { ...ballot(3, 1), ruling },
    { type: "call-result", winner: "good", reason: { text: "mine" } },
  ]) {
    expect(await phones[3].answer(command)).toBe("not-asked");
  }
});

test("a wolf explodes out of turn, and a hunter shoots without waiting for the clock", async () => {
  const { room, phones } = await playing(noSheriff);
  await room.runTo("call werewolf");
  await phones[1].answer(act("knife", 7));
  await room.runTo("aftermath");
  expect(await phones[7].answer({ type: "shoot", seat: 7, target: 3 })).toBe("ack");
  while (!phones[2].offers.includes("explode")) await room.runOut();
  expect(await phones[2].answer({ type: "explode", seat: 2 })).toBe("ack");
  await room.runTo("dusk");
  const causes = room.spectator.knowledge.deaths.map(({ cause }) => cause);
  expect(causes).toEqual(["hidden", "shot", "explode"]);
});

test("bots fill the empty seats and play to the end, and the match is in no figure", async () => {
  const { cast, room, match } = await playing({ people: 1, settings: { standIns: false } });
  while (room.at !== "over") await room.runOut();
  expect((await cast.member.get(`/matches/${match}`)).json()).toMatchObject({ bots: true });
  expect((await cast.member.get("/matches?kind=bots")).json().total).toBe(1);
  const counted = async (query) => (await cast.member.get(`/statistics${query}`)).json().matches;
  expect([await counted(""), await counted("?kind=bots")]).toEqual([0, 1]);
});

test("a rematch keeps the table and the settings, and repeats no prompt's id", async () => {
  const { room, phones, match } = await playing({ settings: { clocks: { speech: 7 } } });
  const prompt = phones[1].turn.askings[0].id;
  await room.control({ type: "break-off" });
  expect(await room.start("VV WW seer witch hunter")).not.toBe(match);
  expect(phones[1].knowledge.roles).toEqual({ 1: "villager" });
  expect(phones[1].turn.clock.seconds).toBe(7);
  expect(await phones[1].answer(pass, { prompt })).toBe("stale-prompt");
});
