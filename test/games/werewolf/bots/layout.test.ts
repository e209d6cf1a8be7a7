import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { builtInRoles } from "../../../../services/games/werewolf/roles/index.ts";
import { groups } from "../../../../services/games/werewolf/roles/role.ts";
import { skillKinds } from "../../../../services/games/werewolf/roles/skill.ts";
import { skillsOf } from "../../../../services/games/werewolf/rules/skills/index.ts";

const game = join(import.meta.dirname, "../../../../services/games/werewolf");
const read = (file: string) => readFileSync(join(game, file), "utf8");
const filesIn = (folder: string) => {
  const names = readdirSync(join(game, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".ts")).map((name) => join(folder, name));
};
const roleFiles = builtInRoles.map(({ id }) => `bots/roles/${id}.ts`);
// The list of the tactics files, and the tables that a simulation deals, have to name roles.
const lists = ["bots/roles/index.ts", "bots/simulation.ts"];
// A group, a kind of skill or what a check shows may be spelt as a role or a skill is.
const commonWords = [...groups, ...skillKinds, "card"];

/** The roles that a file imports, or whose ids or skills it has in quotes. */
function rolesNamedIn(source: string): string[] {
  const named = builtInRoles.filter((role) => {
    const skills = [...skillsOf(role), ...(role.daySkills ?? [])].map(({ id }) => id);
    const words = [role.id, ...skills].filter((word) => !commonWords.includes(word));
    return (
      source.includes(`roles/${role.id}.ts"`) || words.some((word) => source.includes(`"${word}"`))
    );
  });
  return named.map(({ id }) => id);
}

test("a role is found by its id, its skill or its file", () => {
  expect(rolesNamedIn('"witch", "dance", "../roles/bear.ts"')).toEqual(["witch", "dancer", "bear"]);
});

test("no shared code of the bots or the playouts names a role", () => {
  const files = [...filesIn("bots"), ...filesIn("coach/playout")];
  const shared = files.filter((file) => !roleFiles.includes(file) && !lists.includes(file));
  expect(shared.length).toBeGreaterThan(15);
  expect(shared.flatMap((file) => rolesNamedIn(read(file)).map((id) => `${file}: ${id}`))).toEqual(
    [],
  );
});

test("each tactics file is of its own role alone, and is in the list", () => {
  for (const file of filesIn("bots").filter((each) => roleFiles.includes(each))) {
    const id = basename(file, ".ts");
    expect(read(file)).toContain(`role: "${id}"`);
    expect(
      rolesNamedIn(read(file)).filter((other) => other !== id),
      file,
    ).toEqual([]);
    expect(read("bots/roles/index.ts")).toContain(`"./${id}.ts"`);
  }
});
