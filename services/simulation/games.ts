import { simulatedSanguosha } from "../games/sanguosha/bots/simulation.ts";
import { simulatedWerewolf } from "../games/werewolf/bots/simulation.ts";
import type { Simulated } from "./simulate.ts";

export const simulatedGames: readonly Simulated[] = [simulatedWerewolf, simulatedSanguosha];
