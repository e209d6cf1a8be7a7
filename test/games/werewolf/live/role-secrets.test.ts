import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import type { Viewer } from "../../../../services/engine/contract.ts";
import { games } from "../../../../services/games/index.ts";
import { builtInRoles } from "../../../../services/games/werewolf/roles/index.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import type { Prompt } from "../../../../services/games/werewolf/rules/prompts.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { aware } from "../../../rooms/paired-worlds.ts";
import { liveApp } from "../../../support/room.ts";
import { pairs } from "./role-pairs.ts";
import { bytesIn, type World } from "./scripted-world.ts";

let leaks = false;
/** The planted leak: a prompt that only the puppet has. */
function prompts(state: State, viewer: Viewer): readonly Prompt[] {
  const own = werewolf.prompts(state, viewer);
  return leaks && state.statuses[viewer]?.powerless ? [...own, { type: "pass" }] : own;
}
const server = await liveApp({ games: [{ ...games[0], game: { ...werewolf, prompts } }] });
afterAll(server.close);

function differing(world: World, difference: Partial<World>): World {
  const halves = (["night1", "day1", "night2", "day2"] as const).flatMap((half) => {
    return difference[half] ? [[half, { ...world[half], ...difference[half] }]] : [];
  });
  return { ...world, ...difference, ...Object.fromEntries(halves) };
}

describe.each(pairs)("$cards", (world, ...others) => {
  let bytes: ReturnType<typeof bytesIn> | undefined;
  test.each(others)("%s: %s", async (_roles, _secret, difference, knowing) => {
    bytes ??= bytesIn(server, world);
    const [one, other] = [await bytes, await bytesIn(server, differing(world, difference))];
    expect(aware(one, other)).toEqual(knowing.map(String));
  });
});

/** `secrets.test.ts` has the standard board's. */
const standard = "werewolf villager seer witch hunter guard idiot";
const covered = [standard, ...pairs.flatMap(([, ...others]) => others.map(([roles]) => roles))]
  .join(" ")
  .split(" ");

test.each(builtInRoles.filter(({ id }) => !covered.includes(id)))(
  "where $id sits",
  async (role) => {
    const one = await bytesIn(server, { cards: `W ${role.id} V seer V V` });
    const other = await bytesIn(server, { cards: `W V V seer ${role.id} V` });
    const knowsIt = role.wakesWith ? ["1"] : [];
    expect(aware(one, other)).toEqual([...knowsIt, "2", "5"]);
  },
);

test("a planted leak to the puppet is found", async () => {
  leaks = true;
  onTestFinished(() => {
    leaks = false;
  });
  const world = { cards: "V W V seer VV", rules: { puppet: true } };
  const one = await bytesIn(server, { ...world, night1: { puppet: 1 } });
  const other = await bytesIn(server, { ...world, night1: { puppet: 3 } });
  expect(aware(one, other)).toEqual(["1", "2", "3"]);
});
