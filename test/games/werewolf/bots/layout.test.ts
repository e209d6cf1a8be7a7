import { basename } from "node:path";
import { expect, test } from "vitest";
import { builtInRoles } from "../../../../services/games/werewolf/roles/index.ts";
import { filesIn, read, rolesNamedIn } from "../support/source.ts";

const roleFiles = builtInRoles.map(({ id }) => `bots/roles/${id}.ts`);
// The list of the tactics files, and the tables that a simulation deals, have to name roles.
const lists = ["bots/roles/index.ts", "bots/simulation.ts"];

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
