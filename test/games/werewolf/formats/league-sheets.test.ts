import { describe, expect, test } from "vitest";
import { fingerprintOf } from "../../../../services/exchange/duplicates.ts";
import { writeSheet } from "../../../../services/games/werewolf/formats/sheet/write.ts";
import { tellStory } from "../../../../services/games/werewolf/formats/story.ts";
import { builtInRoles } from "../../../../services/games/werewolf/roles/index.ts";
import { builtInSkills } from "../../../../services/games/werewolf/rules/skills/index.ts";
import { exile, night, noExile, round, sheetsOn } from "../support/rounds.ts";
import { exampleText, faultOf, read, rejectionOf } from "../support/sheets.ts";

describe("a pass", () => {
  const { out, fault } = sheetsOn(
    "W warden phantom-king VVV magician prince detective debater piper",
  );

  test("may be written as null, false, or an empty list or object", () => {
    const nulls = Object.fromEntries(builtInSkills.map(({ sheet }) => [sheet.key, null]));
    const empty = { swap: [], enchant: [], trade: {}, shield: false, dq: [] };
    const day = { dq: null, debate: null, accuse: null, callsPk: false, voided: null, ...noExile };
    expect(out(round({ ...nulls, dq: null }, day), round(empty, { ...day, dq: [] }))).toEqual({});
  });

  test("is still refused where the skill is owed", () => {
    expect(sheetsOn("WW VVV dancer").fault(round(), night({ dance: [] }))).toBe(
      "rounds[1].night.dance must-act",
    );
  });

  test("any other key of a role that the board lacks is refused", () => {
    expect(fault(night({ dance: [4, 5, 6] }))).toBe("rounds[0].night.dance not-on-board");
    expect(fault(night({ card: "villager" }))).toBe("rounds[0].night.card not-on-board");
    const plain = sheetsOn("WW VVV seer");
    const day = { accuse: 1, voided: { 1: 2 }, debate: { seat: 1, won: true } };
    for (const [key, value] of Object.entries(day)) {
      expect(plain.fault(round({}, { [key]: value }))).toBe(`rounds[0].day.${key} not-on-board`);
    }
  });
});

test("a board has at most one of each of the leagues' roles, the spare cards included", () => {
  for (const { id } of builtInRoles.slice(20).filter(({ spare }) => !spare)) {
    expect(sheetsOn(`WW VVV seer ${id} ${id}`).fault()).toBe("seats role-twice");
  }
  expect(sheetsOn("WW VV magician thief | magician V").fault()).toBe("seats role-twice");
});

test("a refusal says whose rule it is, in both languages", () => {
  const { sheet } = sheetsOn("WW VVV dancer");
  expect(rejectionOf(sheet(night({ dance: [3, 4, 5] }))).refusal.message).toEqual({
    en: "The dancer cannot do this tonight. It is done only from night 2.",
    zh: "舞者今晚不能这样行动：从第2夜起才可以。",
  });
});

test("a role that is written by its name or a nickname is refused with its id", () => {
  for (const name of ["血月使徒", "血月", "Blood moon"]) {
    const sheet = sheetsOn("WW VVV seer").sheet();
    sheet.seats[0].role = name;
    expect(rejectionOf(sheet).refusal.message.en).toContain("Write blood-moon, or");
  }
});

describe("a sheet of the first release", () => {
  const customRoles = {
    magician: { group: "god" },
    bear: { group: "god" },
    cupid: { group: "villager" },
  };
  const { sheet, fault } = sheetsOn("WW VV magician bear cupid", {}, { customRoles });
  const older = sheet(round({ kill: 5 }, exile(6)));

  test("keeps a custom role whose name a built-in one has since taken, through an export too", () => {
    const roles = { 5: "custom:magician", 6: "custom:bear", 7: "custom:cupid" };
    expect(read(older).record.state.roles).toMatchObject(roles);
    expect(read(writeSheet(read(older))).record.state.roles).toMatchObject(roles);
    expect(fault(night({ swap: [1, 2] }))).toBe("rounds[0].night.swap not-on-board");
  });

  test("as does one with the Chinese name of a built-in one", () => {
    const custom = sheetsOn("WW VVV 猎魔人", {}, { customRoles: { 猎魔人: { group: "god" } } });
    expect(
      custom.out(round({ kill: 3 }), night({ ruling: { deaths: [1], reason: "狩猎" } })),
    ).toEqual({ 1: "ruling 2", 3: "knife 1" });
    expect(custom.fault(round(), night({ hunt: 1 }))).toBe("rounds[1].night.hunt not-on-board");
  });

  test("has the fingerprint that the release stored, and so is known again", () => {
    expect([older, exampleText].map((file) => fingerprintOf(read(file)))).toEqual([
      "9c5a6268e9d55cd4738becb3093552f9941b12a3dc97b5975828a8ed4d9ab0ea",
      "8600e22bb6d40165fb25857d9ab144aa97a4aea9453ba060ffb582445a83d903",
    ]);
  });
});

test("a built-in role may sit beside a custom one of its name, and a first role is never replaced", () => {
  const custom = (name: string) => ({ customRoles: { [name]: { group: "god" } } });
  const both = sheetsOn("WW VV magician god:magician", {}, custom("magician"));
  expect(both.play(night({ swap: [1, 2] })).state.roles).toMatchObject({
    5: "magician",
    6: "custom:magician",
  });
  expect(faultOf(sheetsOn("WW VVV seer", {}, custom("seer")).sheet())).toBe(
    "customRoles.seer built-in-role",
  );
});

test("matches that differ only in the second of a pair, or in a card, are different matches", () => {
  const { sheet } = sheetsOn("W treasure-master VVV magician | W V hunter");
  const nights = [
    { card: "hunter", swap: [1, 2] },
    { card: "hunter", swap: [1, 3] },
    { card: "villager", swap: [1, 2] },
  ];
  expect(new Set(nights.map((acts) => fingerprintOf(read(sheet(night(acts)))))).size).toBe(3);
});

describe("the story", () => {
  const swapped = read(
    sheetsOn("WW VV magician masked-man seer").sheet(night({ swap: [3, 6], kill: 3 })),
  );

  test("tells a moved act once, and a delayed death at which the sheet stops", () => {
    const story = tellStory(swapped, "judge", "zh").join("\n");
    expect(story.match(/狼人刀3号[^。]*/g)).toEqual([expect.stringContaining("被魔术师换到6号")]);
    expect(story).toContain("6号（被刀）");
  });

  test("tells a seat nothing of it", () => {
    const story = tellStory(swapped, 1, "zh").slice(1).join("\n");
    expect(story).toContain("狼人刀3号。");
    expect(story).not.toContain("6号");
  });
});
