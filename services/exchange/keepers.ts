import { sanguoshaKeeper } from "../games/sanguosha/formats/keeper.ts";
import { werewolfKeeper } from "../games/werewolf/formats/keeper.ts";
import type { Keeper, MatchKeeper } from "./keeper.ts";
import type { Reading } from "./reading.ts";
import { resultKeeper } from "./result/keeper.ts";

/** Werewolf's is last, for it takes any sheet that no other has, to say what is wrong with it. */
export const keepers: readonly Keeper[] = [sanguoshaKeeper, werewolfKeeper];

export function keeperOf({ game, record }: Pick<Reading, "game" | "record">): MatchKeeper {
  if (record.bareResult) return resultKeeper(game, record.bareResult);
  const keeper = keepers.find((each) => each.game.id === game.id);
  if (!keeper) throw new Error(`The game "${game.id}" has no files.`);
  return keeper;
}
