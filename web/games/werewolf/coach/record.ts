import { useMemo } from "react";
import { foldRecord, type MatchRecord } from "../../../../services/engine/history/record.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";

export type WerewolfRecord = MatchRecord<State, Command, Fact>;

/** The whole truth, for a panel that only Werewolf has. */
export function useWerewolfRecord(match: FullMatch): WerewolfRecord {
  const { events } = match as FullMatch<Command, Fact>;
  return useMemo(() => foldRecord(werewolf, events), [events]);
}
