import type { Seat } from "../../../engine/contract.ts";
import type { RoleId } from "../roles/role.ts";
import type { SeatCount, SkillId } from "../roles/skill.ts";
import { spareCount } from "./board.ts";
import type { Command } from "./commands.ts";
import { claimants } from "./day/claims.ts";
import {
  declarePrompts,
  duelPrompts,
  explodePrompts,
  speechPrompts,
  votePrompt,
} from "./day/prompts.ts";
import type { SpeakingOrder } from "./day/speaking-order.ts";
import { awaitingSkills, shooterFault } from "./death.ts";
import { dueCommands } from "./due.ts";
import { ifAny } from "./if-any.ts";
import { currentCall } from "./night/calls.ts";
import { resolveNight } from "./night/fates.ts";
import { callPrompts } from "./night/prompts.ts";
import { active, enfranchised, living } from "./seats.ts";
import { current, type Poll } from "./stage.ts";
import type { Board, Fate, State } from "./state.ts";

type Seats = readonly Seat[];

/** A command that may be sent now, under the same `type`, with its legal choices. */
export type Prompt =
  | {
      readonly type:
        | "set-up"
        | "deal"
        | "nightfall"
        | "pass"
        | "close-speeches"
        | "call-result"
        | "call-pk"
        | "settle-debate";
    }
  | { readonly type: "assign"; readonly cards: Board }
  | { readonly type: "set-aside"; readonly cards: Board; readonly count: number }
  | { readonly type: "identify"; readonly cards: Board; readonly seats: Seats }
  /** One for each skill that can be used. It names `count` of the targets, or one, or one of `cards`. */
  | {
      readonly type: "act";
      readonly skill: SkillId;
      readonly targets: Seats;
      readonly count?: SeatCount;
      readonly cards?: readonly RoleId[];
    }
  | { readonly type: "pack-picks"; readonly pack: Seats; readonly targets: Seats }
  /** `fates` and `delayed` are the deaths by the rules; a ruling may name any of `seats` instead. */
  | {
      readonly type: "dawn";
      readonly fates: readonly Fate[];
      readonly delayed?: readonly Fate[];
      readonly seats: Seats;
    }
  /** One for each day skill that can be used. It has no `targets` if it names no seat. */
  | {
      readonly type: "declare";
      readonly skill: string;
      readonly seat: Seat;
      readonly targets?: Seats;
    }
  | { readonly type: "stand" | "withdraw" | "put-out" | "disqualify"; readonly seats: Seats }
  /** `takers` are those of `seats` who may take any other living seat along. */
  | { readonly type: "explode"; readonly seats: Seats; readonly takers: Seats }
  | { readonly type: "order"; readonly orders: readonly SpeakingOrder[] }
  | { readonly type: "speak"; readonly next: Seat | null; readonly seats: Seats }
  | {
      readonly type: "vote";
      readonly poll: Poll;
      readonly voters: Seats;
      readonly targets: Seats;
      /** Those whom a ruling may elect or exile. */
      readonly rulable: Seats;
    }
  | { readonly type: "shoot" | "duel"; readonly seats: Seats; readonly targets: Seats }
  | { readonly type: "pass-badge" | "move-badge"; readonly heirs: Seats }
  | { readonly type: "claim" | "whisper"; readonly seats: Seats };

export type PromptOf<Type extends Prompt["type"]> = Prompt & { readonly type: Type };

type CommandType = Command["type"];

function promptsFor(state: State, type: CommandType): Prompt[] {
  const now = current(state);
  switch (type) {
    case "assign":
      return [{ type, cards: state.board }];
    case "identify":
    case "act":
    case "pack-picks": {
      const call = currentCall(state);
      return call ? callPrompts(state, call, type) : [];
    }
    case "set-aside":
      return [{ type, cards: state.board, count: spareCount(state.board) }];
    case "dawn": {
      const { fates, delayed } = resolveNight(state);
      return [{ type, fates, ...(delayed.length > 0 && { delayed }), seats: living(state) }];
    }
    case "declare":
      return declarePrompts(state, living(state));
    // It is worth asking only where it changes the count.
    case "call-pk":
      return state.rules.sheriffPkVote === 1 ? [{ type }] : [];
    case "disqualify":
      return ifAny(active(state), { type, seats: active(state) });
    case "stand":
      return [{ type, seats: enfranchised(state) }];
    case "order":
    case "speak":
    case "withdraw":
      return now.name === "speeches" ? speechPrompts(state, now, type) : [];
    case "explode":
      return explodePrompts(state, living(state));
    case "duel":
      return duelPrompts(state, living(state));
    case "vote":
      return now.name === "vote" ? [votePrompt(state, now)] : [];
    case "shoot": {
      const targets = living(state);
      const seats = awaitingSkills(state).filter((seat) => !shooterFault(state, seat));
      return targets.length > 0 ? ifAny(seats, { type, seats, targets }) : [];
    }
    case "pass-badge":
      return [{ type, heirs: enfranchised(state) }];
    case "move-badge": {
      const heirs = enfranchised(state).filter((seat) => seat !== state.sheriff);
      return heirs.length > 0 || state.sheriff !== null ? [{ type, heirs }] : [];
    }
    case "claim":
      return ifAny(claimants(state), { type, seats: claimants(state) });
    case "put-out":
      return ifAny(living(state), { type, seats: living(state) });
    // A judge has no part in the pack's talk.
    case "whisper":
      return [];
    default:
      return [{ type }];
  }
}

export function judgePrompts(state: State): Prompt[] {
  return dueCommands(state).flatMap((type) => promptsFor(state, type));
}

export function findPrompt<Type extends Prompt["type"]>(
  offered: readonly Prompt[],
  type: Type,
): PromptOf<Type> | undefined {
  return offered.find((prompt): prompt is PromptOf<Type> => prompt.type === type);
}
