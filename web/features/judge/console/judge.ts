import type { RecordCommand } from "../../../../services/engine/history/events.ts";
import type { MatchRecord } from "../../../../services/engine/history/record.ts";
import type { Stop } from "../../../../services/engine/history/status.ts";
import type { Texts } from "../../../../services/engine/text.ts";
import type { Names } from "../../../../services/matches/replies.ts";
import { requiredContext } from "../../../shared/ui/required-context.ts";

/** What the parts that serve in every game's console know of the match. */
export interface Judge {
  /** With the unsent commands in it. */
  readonly record: MatchRecord;
  readonly seats: number;
  readonly over: boolean;
  readonly stopped: Stop | null;
  readonly texts: Texts;
  readonly names: Names;
  readonly hideRoles: boolean;
  readonly offline: boolean;
  /** Whether the server has every command. */
  readonly sent: boolean;
  enter(command: RecordCommand<never>, extra?: { names?: Names }): boolean;
  setHideRoles(hide: boolean): void;
  closeDialog(): void;
}

export const [JudgeContext, useJudge] = requiredContext<Judge>("a console");
