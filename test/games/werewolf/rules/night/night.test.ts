import { expect, test } from "vitest";
import { script } from "../../../../../services/games/werewolf/words/script.ts";
import { board, guarded, type Match, standard, table } from "../../support/match.ts";

function calls(match: Match): string[] {
  if (match.at === "daybreak") return [];
  return [match.at.replace("call ", ""), ...calls(match.do({ type: "pass" }))];
}

const identify = (role, ...seats) => {
  return { type: "identify", holdings: seats.map((seat) => ({ seat, role })) } as const;
};
const pass = { type: "pass" } as const;

test("eyes open in the order wolves, guard, witch, seer, and then the hunter is shown his sign", () => {
  const order = ["werewolf", "guard", "witch", "seer", "hunter"];
  expect(calls(table(guarded).until("call"))).toEqual(order);
});

test("the house may call the guard first, to the same outcome", () => {
  const match = table(guarded, { nightOrder: "guard-first", sheriff: false });
  expect(calls(match.until("call")).slice(0, 2)).toEqual(["guard", "werewolf"]);
  expect(match.night({ kill: 5, guard: 5 }).out).toEqual({});
});

test("a dead role is still called", () => {
  const match = table(standard, { sheriff: false }).night({ kill: 10 }).exile(9);
  expect(calls(match.until("call"))).toEqual(["werewolf", "witch", "seer", "hunter"]);
});

test("deaths are announced by rising seat number", () => {
  const match = table(standard, { sheriff: false }).night({ kill: 8, poison: 2 });
  expect(match.state.deaths.map(({ seat }) => seat)).toEqual([2, 8]);
});

test("with physical cards, night 1 learns each role as it wakes, and the rest are villagers", () => {
  const night = board(standard)
    .do({ type: "nightfall" }, identify("werewolf", 1, 2, 3, 4))
    .do({ type: "act", skill: "knife", target: 5 }, identify("witch", 10), pass)
    .do(identify("seer", 9), { type: "act", skill: "check", target: 12 })
    .do(identify("hunter", 11), pass, identify("idiot", 12));
  expect(night.at).toBe("daybreak");
  expect(night.state.roles).toEqual(table(standard).state.roles);
  expect(night.state.acts.at(-1)?.finding).toBe("good");
  const lines = night.steps.flatMap((_, index) => script(night.steps.slice(0, index + 1)));
  const woken = lines.flatMap(({ words }) => words.zh.match(/^(.+)请睁眼/)?.[1] ?? []);
  expect(woken).toEqual(["狼人", "女巫", "预言家", "猎人", "白痴"]);
});

test("a role acts only once its holders are known, each with one card", () => {
  const wolves = board(standard).do({ type: "nightfall" });
  expect(wolves.refusalOf({ type: "act", skill: "knife", target: 5 })).toBe("not-now");
  expect(wolves.refusalOf(identify("werewolf", 1, 2, 3))).toBe("wrong-cards");
  expect(wolves.refusalOf(identify("werewolf", 1, 2, 3, 3))).toBe("seat-listed-twice");
  const witch = wolves.do(identify("werewolf", 1, 2, 3, 4), pass);
  expect(witch.refusalOf(identify("witch", 4))).toBe("has-role");
});

test("the server deals the board's cards, differently under different dice", () => {
  const dealt = (seed) => board(standard).decide({ type: "deal" }, seed).facts[0].holdings;
  const roles = (seed) => dealt(seed).map(({ role }) => role);
  expect(roles(1).sort()).toEqual(Object.values(table(standard).state.roles).sort());
  expect(roles(1)).not.toEqual(roles(2));
});
