import { z } from "zod";
import { rejection } from "../../errors/rejection.ts";
import { parseInput } from "../../errors/schema-fault.ts";
import { serverGame } from "../../games/index.ts";
import { checkClocks } from "../../rooms/clocks.ts";
import type { Regulations } from "./replies.ts";

const noLeagues = rejection(
  "invalid",
  "no-regulations",
  "This game has no boards, house rules or clocks for a league to set.",
  "这个游戏没有可以设置的赛制。",
  "regulations",
);

const noSuchPreset = rejection(
  "invalid",
  "no-such-preset",
  "This game has no such league preset.",
  "这个游戏没有这种联赛预设。",
  "regulations.preset",
);

const unknownBoard = rejection(
  "invalid",
  "unknown-board",
  "This game has no board with this id.",
  "这个游戏没有这个板子。",
);

/** The regulations as they are stored. A misspelt name would otherwise be ignored in silence. */
export function checkRegulations(gameId: string, regulations: Regulations): Regulations {
  const { game, leagues } = serverGame(gameId);
  if (!leagues) throw noLeagues();
  const { preset, boards, rules, clocks } = regulations;
  if (preset !== null && !leagues.presets.some(({ id }) => id === preset)) throw noSuchPreset();
  const unknown = boards.findIndex((id) => !leagues.boards.includes(id));
  if (unknown >= 0) throw unknownBoard(`regulations.boards[${unknown}]`);
  const inRequest = z.object({ regulations: z.object({ rules: leagues.rulesSchema }) });
  parseInput(inRequest, { regulations: { rules } });
  checkClocks(game, clocks, "regulations.clocks");
  return { ...regulations, boards: [...new Set(boards)] };
}
