import { expect, test } from "vitest";
import { completeResult, type GivenSeat } from "../../services/engine/history/result-only.ts";
import { results as sanguosha } from "../../services/games/sanguosha/rules/result/result-only.ts";
import { results as werewolf } from "../../services/games/werewolf/rules/result/result-only.ts";

function rolesCounted(...added: GivenSeat[]) {
  const plain = ["werewolf", "werewolf", "villager", "villager", "seer"].map((role) => ({ role }));
  const result = completeResult(werewolf, { winner: "good", seats: [...added, ...plain] });
  return "seats" in result ? result.seats.slice(0, added.length).map(({ role }) => role) : result;
}

test.each([
  [{ role: "custom:女巫" }, "witch"],
  [{ role: "custom:女巫", side: "good" }, "witch"],
  [{ role: "custom:WITCH" }, "witch"],
  [{ role: "custom:村民", side: "good" }, "villager"],
  [{ role: "custom:女巫", side: "wolves" }, "custom:女巫"],
  [{ role: "custom:女巫", group: "villager" }, "custom:女巫"],
  [{ role: "custom:预言家", side: "good" }, "custom:预言家"],
  [{ role: "custom:小女巫", side: "good" }, "custom:小女巫"],
])("beside a seer, the typed role %o counts as %s", (given, role) => {
  expect(rolesCounted(given)).toEqual([role]);
});

test("of two typed witches, the second stays the club's own role", () => {
  const witch = { role: "custom:女巫", side: "good" };
  expect(rolesCounted(witch, witch)).toEqual(["witch", "custom:女巫"]);
});

test.each([
  ["刘备", "liu-bei"],
  ["lu bu", "lu-bu"],
  ["界刘备", "custom:界刘备"],
])("the typed general %s counts as %s", (typed, general) => {
  const seats = [{ role: "lord", general: `custom:${typed}` }, { role: "outlaw" }];
  expect(completeResult(sanguosha, { winner: "lord", seats })).toMatchObject({
    seats: [{ figures: { general } }, {}],
  });
});
