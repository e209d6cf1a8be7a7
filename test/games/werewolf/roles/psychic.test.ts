import { expect, test } from "vitest";
import { board, table } from "../support/match.ts";
import { whoCanTell } from "../support/paired-worlds.ts";

const match = table("WWW wolf-king VVVV psychic witch hunter god:魔术师", { sheriff: false });

test("he learns another seat's exact role, a custom one included", () => {
  const seen = [4, 5, 10, 12].map((check) => match.night({ check }).knownTo(9).acts[0].role);
  expect(seen).toEqual(["wolf-king", "villager", "witch", "custom:魔术师"]);
  const awake = match.night({}, "psychic");
  expect(awake.refusalOf({ type: "act", skill: "commune", target: 9 })).toBe("own-seat");
});

test("with cards entered as eyes open, every role is known before he is answered", () => {
  const identify = (seat, role) => ({ type: "identify", holdings: [{ seat, role }] }) as const;
  const night = board("W VVV psychic idiot").do({ type: "nightfall" }, identify(1, "werewolf"));
  const early = night.do({ type: "pass" });
  expect(early.state.stage).toEqual({ name: "call", role: "idiot", before: "psychic" });
  const check = { type: "act", skill: "commune", target: 6 } as const;
  const checked = early.do(identify(6, "idiot"), identify(5, "psychic"), check);
  expect([checked.state.acts[0].role, checked.at]).toEqual(["idiot", "daybreak"]);
});

test("only he learns it", () => {
  const other = table("WWW wolf-king witch VVV psychic V hunter god:魔术师", { sheriff: false });
  expect(whoCanTell(match.night({ check: 5 }), other.night({ check: 5 }))).toEqual([5, 9, 10]);
  expect(whoCanTell(match.night({ check: 6 }), other.night({ check: 6 }))).toEqual([5, 10]);
});
