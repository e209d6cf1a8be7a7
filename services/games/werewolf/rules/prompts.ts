import type { Seat } from "../../../engine/contract.ts";
import type { RoleId } from "../roles/role.ts";
import type { SeatCount, SkillId } from "../roles/skill.ts";
import { rolesOnBoard } from "./abilities.ts";
import { spareCount } from "./board.ts";
import type { Command } from "./commands.ts";
import { claimants } from "./day/claims.ts";
import { declaredTargetFault, declarerFault, mayBeDeclared, momentOf } from "./day/declarations.ts";
import { nominees, voters } from "./day/electorate.ts";
import { duellistFault, explosionFault, takerFault } from "./day/interruptions.ts";
import { nextSpeaker, type SpeakingOrder, speakers, speakingOrders } from "./day/speaking-order.ts";
import { ruledSeatFault } from "./day/vote.ts";
import { awaitingSkills, shooterFault } from "./death.ts";
import { dueCommands } from "./due.ts";
import { awakeAt, cardsToIdentify, currentCall, type NightCall } from "./night/calls.ts";
import { cardsFor, isUsable, nameableBy, targetsOf } from "./night/choices.ts";
import { resolveNight } from "./night/fates.ts";
import { active, enfranchised, living, unidentified } from "./seats.ts";
import { seatCountOf, skillOf } from "./skills/index.ts";
import { current, type Poll, type Speeches, type Voting } from "./stage.ts";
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

function ifAny(choices: readonly unknown[], prompt: Prompt): Prompt[] {
  return choices.length > 0 ? [prompt] : [];
}

/** A seat is offered what would come to no kill too, since the judge does not tell it which. */
export function skillPrompts(state: State, call: NightCall, viewer: "judge" | "seat"): Prompt[] {
  return call.skills.flatMap((skill): Prompt[] => {
    if (!isUsable(state, call, skill)) return [];
    const targets = (viewer === "judge" ? targetsOf : nameableBy)(state, call, skill);
    const count = seatCountOf(skill);
    const prompt = { type: "act", skill: skill.id, targets } as const;
    if (count.least === 1 && count.most === 1) return ifAny(targets, prompt);
    return [
      skill.cards ? { ...prompt, count, cards: cardsFor(state, skill) } : { ...prompt, count },
    ];
  });
}

function callPrompts(state: State, call: NightCall, type: CommandType): Prompt[] {
  if (type === "identify") {
    return [{ type, cards: cardsToIdentify(state, call.id), seats: unidentified(state) }];
  }
  if (type === "pack-picks") {
    const pack = awakeAt(state, call);
    const targets = nameableBy(state, call, skillOf("knife"));
    return pack.length > 1 ? ifAny(targets, { type, pack, targets }) : [];
  }
  return skillPrompts(state, call, "judge");
}

export function declarePrompts(state: State, among: Seats): Prompt[] {
  return mayBeDeclared(state, momentOf(state)).flatMap((skill): Prompt[] => {
    const seat = among.find((each) => !declarerFault(state, skill, each));
    if (seat === undefined) return [];
    const prompt = { type: "declare", skill: skill.id, seat } as const;
    if (!skill.namesSeat) return [prompt];
    const targets = living(state).filter(
      (target) => !declaredTargetFault(state, skill, seat, target),
    );
    return ifAny(targets, { ...prompt, targets });
  });
}

function speechPrompts(state: State, speeches: Speeches, type: CommandType): Prompt[] {
  const seats = speakers(state, speeches);
  if (type === "order") return ifAny(seats, { type, orders: speakingOrders(state, speeches) });
  if (type === "withdraw") return ifAny(seats, { type, seats });
  return ifAny(seats, { type: "speak", next: nextSpeaker(state, speeches), seats });
}

function explodePrompts(state: State, among: Seats): Prompt[] {
  const seats = among.filter((seat) => !explosionFault(state, seat));
  const takers = seats.filter((seat) => !takerFault(state, seat));
  return ifAny(seats, { type: "explode", seats, takers });
}

export function duelPrompts(state: State, among: Seats): Prompt[] {
  if (!rolesOnBoard(state).some(({ duels }) => duels)) return [];
  const seats = among.filter((seat) => !duellistFault(state, seat));
  if (seats.length === 0) return [];
  const targets = living(state).filter((seat) => !seats.includes(seat));
  return ifAny(targets, { type: "duel", seats, targets });
}

function votePrompt(state: State, voting: Voting): Prompt {
  return {
    type: "vote",
    poll: voting.poll,
    voters: voters(state, voting),
    targets: nominees(state, voting),
    rulable: living(state).filter((seat) => !ruledSeatFault(state, voting.poll, seat)),
  };
}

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
