import { simulatedSanguosha } from "./sanguosha.ts";
import type { Simulated } from "./simulate.ts";
import { simulatedWerewolf } from "./werewolf.ts";

export const simulatedGames: readonly Simulated[] = [simulatedWerewolf, simulatedSanguosha];
