import type { Recapper } from "./recap.ts";

const recappers: Readonly<Record<string, () => Promise<{ recapOf: Recapper }>>> = {
  werewolf: () => import("../../../games/werewolf/replay/recap.ts"),
  sanguosha: () => import("../../../games/sanguosha/replay/recap.ts"),
};

/** Loaded on demand, since it brings the game's rules with it. */
export async function recapperOf(game: string): Promise<Recapper> {
  const load = recappers[game];
  if (!load) throw new Error(`These pages cannot tell of a match of ${game}.`);
  return (await load()).recapOf;
}
