import type { MatchRecord } from "../../../engine/history/record.ts";
import { MatchRecorder, type RecordedMatch } from "../../../exchange/recorder.ts";
import type { Command } from "../rules/commands.ts";
import type { Fact } from "../rules/facts.ts";
import { werewolf } from "../rules/game.ts";
import type { State } from "../rules/state.ts";

export type WerewolfRecord = MatchRecord<State, Command, Fact>;
export type RecordedWerewolf = RecordedMatch<State, Command, Fact>;

export class WerewolfRecorder extends MatchRecorder<State, Command, Fact> {
  constructor(account: string) {
    super(werewolf, account);
  }
}
