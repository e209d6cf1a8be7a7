import { expect, test } from "vitest";
import { huashan } from "../../services/games/werewolf/leagues.ts";
import { playing } from "../support/room.ts";

test("a room runs on a league's clocks, and its phones are told of the warning", async () => {
  const settings = { clocks: huashan.clocks };
  const { room, phones } = await playing({ rules: { sheriff: false }, settings });
  await room.runTo("call werewolf");
  expect(phones[3].turn.clock).toEqual({ seconds: 90, until: expect.any(String), left: null });
  await room.runTo("speech");
  expect(phones[3].turn.clock).toMatchObject({ seconds: 150, warning: 30 });
});
