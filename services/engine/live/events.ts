import type { Seat, Typed } from "../contract.ts";
import type { Clocks, HeldAnswer } from "./rules.ts";

export interface LiveSettings {
  /** If not, the server leads, and nobody sees the roles. */
  readonly judged: boolean;
  /** If not, the judge ends each wait by hand. */
  readonly timed: boolean;
  readonly clocks: Clocks;
  /** If not, every wait ends with its last answer. That tells secrets, so it is for bots. */
  readonly pauses: boolean;
  /** Whether bots stand in for those who have gone. */
  readonly standIns: boolean;
  /** For how long a vote stays open after its last answer, for a slip to be mended. None if absent. */
  readonly graceSeconds?: number;
  /** Whether players and spectators are shown only the latest vote's ballots. */
  readonly hideBallots?: boolean;
}

/**
 * `deserted`: everyone left. `idle`: phones are connected, but nobody answers. `outage`: a server or
 * its database did not answer.
 */
export type PauseCause = "host" | "deserted" | "idle" | "outage";

/** Commands about live play that are no step of the game. */
export type LiveCommand<Command = Typed> =
  | { readonly type: "go-live"; readonly settings: LiveSettings; readonly bots: readonly Seat[] }
  | { readonly type: "hold"; readonly seat: Seat; readonly command: Command }
  /** The clock stops as it stood at `since`, if that is given. */
  | { readonly type: "pause"; readonly cause: PauseCause; readonly since?: string }
  | { readonly type: "resume" }
  | { readonly type: "add-time"; readonly seconds: number }
  | { readonly type: "seat-bot"; readonly seat: Seat; readonly bot: boolean }
  /** The host let another phone have the seat. */
  | { readonly type: "change-phone"; readonly seat: Seat }
  | { readonly type: "break-off" };

export type LiveFact<Command = Typed, Fact = Typed> =
  | { readonly type: "went-live"; readonly settings: LiveSettings; readonly bots: readonly Seat[] }
  | { readonly type: "held"; readonly held: HeldAnswer<Command, Fact> }
  | { readonly type: "clock-stopped"; readonly cause: PauseCause; readonly since: string }
  | { readonly type: "clock-restarted" }
  | { readonly type: "time-added"; readonly seconds: number }
  | { readonly type: "bot-seated"; readonly seat: Seat; readonly bot: boolean }
  | { readonly type: "phone-changed"; readonly seat: Seat }
  | { readonly type: "broke-off" };

export const liveCommandTypes = [
  "go-live",
  "hold",
  "pause",
  "resume",
  "add-time",
  "seat-bot",
  "change-phone",
  "break-off",
] as const satisfies readonly LiveCommand["type"][];

export function isLiveCommand<Command>(
  command: Typed | LiveCommand<Command>,
): command is LiveCommand<Command> {
  return liveCommandTypes.some((type) => type === command.type);
}
