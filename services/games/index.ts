import type { z } from "zod";
import type { Bot } from "../engine/bots/bot.ts";
import type { Game, Typed } from "../engine/contract.ts";
import { heuristicBot as sanguoshaBot } from "./sanguosha/bots/bot.ts";
import { sanguosha } from "./sanguosha/rules/game.ts";
import { commandSchema as sanguoshaCommands } from "./sanguosha/rules/schema.ts";
import { heuristicBot as werewolfBot } from "./werewolf/bots/bot.ts";
import { werewolf } from "./werewolf/rules/game.ts";
import { commandSchema as werewolfCommands } from "./werewolf/rules/schema.ts";

interface RegisteredGame {
  readonly game: Game;
  /** `decide` trusts a command's shape, so all that comes from outside passes this first. */
  readonly commandSchema: z.ZodType<Typed>;
  readonly bot: Bot;
}

export const games: readonly RegisteredGame[] = [
  { game: werewolf, commandSchema: werewolfCommands, bot: werewolfBot },
  { game: sanguosha, commandSchema: sanguoshaCommands, bot: sanguoshaBot },
];

export function gameNamed(id: string): RegisteredGame | undefined {
  return games.find(({ game }) => game.id === id);
}
