import { expect, test } from "vitest";
import { movesPerWait } from "../../services/engine/live/answer.ts";
import { textLimits } from "../../services/engine/text.ts";
import { act, ballot, playing } from "../support/room.ts";

const rules = { sheriff: false };

test("the pack's talk does not use up its changes of the knife", async () => {
  const { room, phones } = await playing({ rules });
  await room.runTo("call werewolf");
  const line = { type: "whisper", seat: 1, words: { text: "刀三" } };
  await phones[1].answer(act("knife", 3));
  for (let count = 0; count < movesPerWait; count++) {
    await room.settle();
    expect(await phones[1].answer(line)).toBe("ack");
  }
  await room.settle();
  expect(await phones[1].answer(line)).toBe("too-many-moves");
  expect(await phones[1].answer(act("knife", 4))).toBe("ack");
});

test("the longest speech fits in a message", async () => {
  const { room, phones } = await playing({ rules });
  await room.runTo("speech");
  const seat = room.spectator.turn.scene.seat;
  const speech = { text: "狼".repeat(textLimits.speech) };
  expect(await phones[seat].answer({ type: "speak", seat, speech })).toBe("ack");
});

test("the last voter has the room's grace in which to mend a slip", async () => {
  const { room, phones } = await playing({ rules, settings: { graceSeconds: 3 } });
  await room.runTo("vote");
  for (const [seat, target] of [2, 1, 1, 1, 2, 2, 2].entries()) {
    await phones[seat + 1].answer(ballot(seat + 1, target));
  }
  await room.settle();
  expect(await phones[7].answer(ballot(7, 1))).toBe("ack");
  await room.runOut();
  expect(room.spectator.knowledge.deaths).toMatchObject([{ seat: 1 }]);
});

/** All that seat 5 is sent on connecting on day 2, after these two voted so on day 1. */
async function laterFrames(hideBallots: boolean, [third, fourth]: number[]) {
  const { room, phones } = await playing({ rules, settings: { hideBallots, standIns: false } });
  await room.runTo("vote");
  for (const [seat, target] of [3, 1, third, fourth, 1, 1, 1].entries()) {
    await phones[seat + 1].answer(ballot(seat + 1, target));
  }
  await room.settle();
  const shown = room.spectator.turn.latestVote?.vote.ballots.length;
  await room.runTo("call");
  await room.runTo("speech");
  const { facts, turn } = await room.connect({ key: room.keys[5] });
  return { shown, sent: JSON.stringify([facts, turn]) };
}

test("with ballots hidden, a vote is shown once, and a later look cannot tell who cast what", async () => {
  const [one, other] = [await laterFrames(true, [1, 2]), await laterFrames(true, [2, 1])];
  expect(one.shown).toBe(7);
  expect(one.sent).toBe(other.sent);
  expect((await laterFrames(false, [1, 2])).sent).not.toBe((await laterFrames(false, [2, 1])).sent);
});
