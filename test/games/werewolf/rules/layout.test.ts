import { expect, test } from "vitest";
import { builtInRoles } from "../../../../services/games/werewolf/roles/index.ts";
import { filesIn, read, rolesNamedIn } from "../support/source.ts";

/** The words that are also something else there: the game's id, a command, a day's keys, a cause. */
const otherSenses =
  /(id|game): (z\.literal\()?"werewolf"|"deal"|"(debate|accuse)"|type Cause =[^;]+/g;

test("no shared code of the rules or the sheet names a role", () => {
  const files = [...filesIn("rules"), ...filesIn("formats/sheet"), "formats/story.ts"];
  // The preset boards are lists of roles.
  const shared = files.filter((file) => !file.startsWith("rules/presets"));
  const named = shared.flatMap((file) => {
    return rolesNamedIn(read(file).replace(otherSenses, "")).map((id) => `${file}: ${id}`);
  });
  expect(shared.length).toBeGreaterThan(80);
  expect(named).toEqual([]);
});

test("each role has a file and a test of its own", () => {
  const tests = filesIn("../../../test/games/werewolf/roles").join(" ");
  const withSkill = builtInRoles.filter(({ id }) => id !== "villager");
  for (const { id } of withSkill) {
    expect(read(`roles/${id}.ts`)).toContain(`id: "${id}"`);
    expect(tests).toContain(`/${id}.test.ts`);
  }
});
