import { useMemo } from "react";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import type { WerewolfRecord } from "../../../../services/games/werewolf/formats/recorder.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { werewolfReader } from "../../../../services/games/werewolf/rules/reader.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";

/** The whole truth, for a panel that only Werewolf has. */
export function useWerewolfRecord(match: FullMatch): WerewolfRecord {
  const { events } = match as FullMatch<Command, Fact>;
  return useMemo(() => foldRecord(werewolfReader, events), [events]);
}
