import type { Game } from "../games/contract.ts";
import type { Keeper } from "./keeper.ts";
import { sanguoshaKeeper } from "./sanguosha/keeper.ts";
import { werewolfKeeper } from "./werewolf/keeper.ts";

/** Werewolf's is last, for it takes any sheet that no other has, to say what is wrong with it. */
export const keepers: readonly Keeper[] = [sanguoshaKeeper, werewolfKeeper];

export function keeperOf({ id }: Game): Keeper {
  const keeper = keepers.find(({ game }) => game.id === id);
  if (!keeper) throw new Error(`The game "${id}" has no files.`);
  return keeper;
}
