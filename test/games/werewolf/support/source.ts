import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInRoles } from "../../../../services/games/werewolf/roles/index.ts";
import { groups } from "../../../../services/games/werewolf/roles/role.ts";
import { skillKinds } from "../../../../services/games/werewolf/roles/skill.ts";
import { skillsOf } from "../../../../services/games/werewolf/rules/skills/index.ts";

// The game's source files, for the tests that keep roles out of shared code.

const game = join(import.meta.dirname, "../../../../services/games/werewolf");
export const read = (file: string) => readFileSync(join(game, file), "utf8");
export const filesIn = (folder: string) => {
  const names = readdirSync(join(game, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".ts")).map((name) => join(folder, name));
};

// A group, a kind of skill or what a check shows may be spelt as a role or a skill is.
const commonWords = [...groups, ...skillKinds, "card"];

/** The roles that a file imports, or whose ids or skills it has in quotes. */
export function rolesNamedIn(source: string): string[] {
  const named = builtInRoles.filter((role) => {
    const skills = [...skillsOf(role), ...(role.daySkills ?? [])].map(({ id }) => id);
    const words = [role.id, ...skills].filter((word) => !commonWords.includes(word));
    return (
      source.includes(`roles/${role.id}.ts"`) || words.some((word) => source.includes(`"${word}"`))
    );
  });
  return named.map(({ id }) => id);
}
