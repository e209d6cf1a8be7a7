import { describe, expect, test } from "vitest";
import { seededDice } from "../../../../services/engine/dice.ts";
import { writeSheet } from "../../../../services/games/werewolf/formats/sheet/write.ts";
import { boardFault } from "../../../../services/games/werewolf/rules/board.ts";
import { commandSchema } from "../../../../services/games/werewolf/rules/schema.ts";
import { cardsOf, Match } from "../support/match.ts";
import { randomCommand } from "../support/random-match.ts";
import { faultOf, outcome, read, sheetOf } from "../support/sheets.ts";

/** Wolves 1 to 3, villagers 4 to 7, seer 8, witch 9, hunter 10, guard 11, and then the custom roles. */
const usual = "WWW VVVV seer witch hunter guard";

function cardsWith(layout: string, rules: Record<string, object>) {
  return cardsOf(layout).map((card) => {
    const rule = rules[card.role.replace("custom:", "")];
    return rule ? { ...card, rule } : card;
  });
}

function boardWith(layout: string, rules: Record<string, object>) {
  const board = cardsWith(layout, rules);
  return new Match().do({ type: "set-up", board, rules: { sheriff: false } });
}

function tableWith(layout: string, rules: Record<string, object>) {
  const roles = cardsOf(layout).map(({ role }) => role);
  return boardWith(layout, rules).do({ type: "assign", roles });
}

/** Seat 12 is the custom role 甲. */
const withRule = (rule: object, group = "god") => tableWith(`${usual} ${group}:甲`, { 甲: rule });
const names = (seats: number | number[]) => ({ custom: { 甲: seats } });
const nextNight = (match: Match) => match.exile(null);
const refusalAt = (match: Match, target: number) => {
  return match.night({}, "custom:甲").refusalOf({ type: "act", skill: "custom:甲", target });
};

describe("a role made with no code plays as the built-in one does", () => {
  test.each([
    ["magician", "swap", { effect: "swap", seats: 2, repeats: "never" }],
    ["poisoner", "venom", { effect: "kill", uses: 1 }],
    ["silencer", "silence", { before: "gravekeeper", repeats: "not-running", announced: true }],
  ])("%s", (role, skill, rule) => {
    const asCustom = (value) =>
      JSON.parse(JSON.stringify(value).replaceAll(`"skill":"${skill}"`, '"skill":"custom:甲"'));
    const offers = ({ prompts }: Match) => prompts.filter(({ type }) => type === "act");
    const seen = ({ state }: Match) => ({
      deaths: state.deaths,
      findings: state.acts.map(({ target, finding }) => [target, finding]),
      notices: state.notices.map(({ seats }) => seats),
      winners: state.ending?.winners,
    });
    let uses = 0;
    for (let seed = 0; seed < 40; seed++) {
      const dice = seededDice(seed);
      let [builtIn, custom] = [tableWith(`${usual} ${role}`, {}), withRule(rule)];
      while (!builtIn.state.ending) {
        expect(offers(custom)).toEqual(asCustom(offers(builtIn)));
        const command = randomCommand(builtIn, dice);
        if (command.type === "claim") continue;
        [builtIn, custom] = [builtIn.do(command), custom.do(asCustom(command))];
      }
      expect(seen(custom)).toEqual(seen(builtIn));
      uses += custom.state.acts.filter((act) => act.skill === "custom:甲").length;
    }
    expect(uses).toBeGreaterThan(25);
  });
});

test("protect turns the knife, and cancels out with the antidote", () => {
  const match = withRule({ effect: "protect", seats: 2 });
  expect(match.night({ kill: 5, ...names([4, 5]) }).out).toEqual({});
  expect(match.night({ kill: 5, save: true, ...names([4, 5]) }).out).toEqual({ 5: "knife" });
});

test("block stops a later skill, and undoes an earlier one", () => {
  const early = withRule({ effect: "block" }).night(names(9), "witch");
  expect(early.refusalOf({ type: "act", skill: "poison", target: 1 })).toBe("blocked");
  const late = withRule({ effect: "block", before: "dawn" });
  expect(late.night({ kill: 4, poison: 1, ...names(9) }).out).toEqual({ 4: "knife" });
  expect(late.night({ kill: 4, poison: 1, ...names(2) }).out).toEqual({ 1: "poison" });
});

test("it sees a side or a card, and checks as its rule says", () => {
  const looked = (effect: string) => withRule({ effect }).night(names(1)).state.acts.at(-1);
  expect(looked("see-side")).toMatchObject({ finding: "wolf" });
  expect(looked("see-side")).not.toHaveProperty("role");
  expect(looked("see-card")).toMatchObject({ role: "werewolf" });
  const checked = (rule, group) => withRule(rule, group).night({ check: 12 }).state.acts[0].finding;
  expect(checked({ seats: 0, checksAs: "wolf" }, "villager")).toBe("wolf");
  expect(checked({ seats: 0, checksAs: "good" }, "wolf")).toBe("good");
  expect(checked({}, "third")).toBe("good");
});

test("its first night, its uses and its repeats are held to", () => {
  const later = withRule({ fromNight: 2 });
  expect(later.night({}, "custom:甲").at).not.toBe("call custom:甲");
  expect(refusalAt(nextNight(later.night()), 4)).toBeNull();

  const used = (rule: object) => nextNight(withRule(rule).night(names(4)));
  expect(refusalAt(used({ uses: 1 }), 5)).toBe("skill-spent");
  expect(refusalAt(used({ uses: 2 }), 4)).toBeNull();
  expect(refusalAt(used({ repeats: "not-running" }), 4)).toBe("twice-running");
  expect(refusalAt(nextNight(used({ repeats: "not-running" }).night()), 4)).toBeNull();
  expect(refusalAt(nextNight(used({ repeats: "never" }).night()), 4)).toBe("seat-spent");
});

test("a wolf outside the pack is unknown to it, and has the knife once it is out", () => {
  const match = withRule({ pack: false, seats: 0 }, "wolf");
  expect(Object.keys(match.knownTo(1).roles)).toEqual(["1", "2", "3"]);
  const alone = match.night({ poison: 1 }).exile(2).night().exile(3).night({ kill: 4 });
  expect(alone.state.acts.at(-1)).toMatchObject({ skill: "knife", seats: [12] });
});

test("the wolves are identified before a check that is called ahead of them", () => {
  const night = boardWith(`${usual} god:甲`, { 甲: { effect: "see-side", before: "werewolf" } });
  expect(night.do({ type: "nightfall" }).state.stage).toEqual({
    name: "call",
    role: "werewolf",
    before: "custom:甲",
  });
});

test("at one place, a swap is called before a check", () => {
  const rules = {
    甲: { effect: "swap", seats: 2, before: "werewolf" },
    乙: { effect: "see-side", before: "werewolf" },
  };
  const day = tableWith(`${usual} god:乙 god:甲`, rules).night({ custom: { 甲: [1, 4], 乙: 4 } });
  expect(day.state.acts.at(-1)).toMatchObject({ target: 4, finding: "wolf" });
});

test("the judge overrules an answer, and the seat cannot tell", () => {
  const match = withRule({});
  const overruled = match.night({ check: 4, answers: { check: { finding: "wolf" } } });
  const other = tableWith("WW V W VVV seer witch hunter guard god:甲", { 甲: {} });
  expect(overruled.seenBy(8)).toEqual(other.night({ check: 4 }).seenBy(8));
  const check = { type: "act", skill: "check", target: 4 } as const;
  expect(match.night({}, "seer").refusalOf({ ...check, shown: { role: "witch" } })).toBe(
    "wrong-answer",
  );
});

test.each([
  [{ effect: "swap" }, "god:甲", "names 2"],
  [{ effect: "swap", seats: 2, before: "seer" }, "god:甲", "before the wolves"],
  [{ announced: true, seats: 0 }, "god:甲", "needs a seat"],
  [{ pack: true }, "god:甲", "only a wolf"],
  [{}, "god:甲 god:甲", "one card"],
])("the rule %j of %s is refused", (rule, cards, words) => {
  expect(boardFault(cardsWith(`${usual} ${cards}`, { 甲: rule }))?.message.en).toContain(words);
});

test.each([
  { seats: 4 },
  { uses: 10 },
  { fromNight: 0 },
  { before: "villager" },
  { colour: "red" },
])("the rule %j is outside the limits", (rule) => {
  const setUp = (甲) => ({
    type: "set-up",
    board: cardsWith(`${usual} god:甲`, { 甲 }),
    rules: {},
  });
  expect(commandSchema.safeParse(setUp({})).success).toBe(true);
  expect(commandSchema.safeParse(setUp(rule)).success).toBe(false);
});

test.each(["换牌师", "a.b/c", 'say"hi', "constructor"])(
  "a sheet carries the rule and the acts of %s",
  (name) => {
    const customRoles = {
      [name]: { group: "god", rule: { effect: "swap", seats: 2 } },
      乙: { group: "god", rule: { effect: "see-card" } },
    };
    const answers = { "custom.乙": { role: "witch" } };
    const rounds = [
      { night: { custom: { [name]: [4, 5], 乙: 1 }, kill: 4, answers }, day: { ballots: [{}] } },
      { night: { custom: { 乙: 2 } } },
    ];
    const result = { winner: "good", called: "conceded" };
    const sheet = sheetOf(rounds, { customRoles, result }, `${usual} god:${name} god:乙`);
    expect(outcome(sheet).out).toEqual([{ seat: 5, round: 1, cause: "knife" }]);
    const written = writeSheet(read(sheet));
    expect(written).toMatchObject({ customRoles, rounds: rounds.map(({ night }) => ({ night })) });
    expect(read(written).record.state).toEqual(read(sheet).record.state);
    const unknown = { ...sheet, rounds: [{ night: { custom: { 丙: 1 } } }] };
    expect(faultOf(unknown)).toBe("rounds[0].night.custom.丙 not-on-board");
  },
);
