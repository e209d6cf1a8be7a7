import type { Seat } from "../../../engine/contract.ts";
import { roleAt } from "../roles/index.ts";
import type { Role, SkillId } from "../roles/role.ts";
import type { Command } from "./commands.ts";
import { claimants } from "./day/claims.ts";
import { nominees, voters } from "./day/electorate.ts";
import { duellistFault, explosionFault } from "./day/interruptions.ts";
import { nextSpeaker, type SpeakingOrder, speakers, speakingOrders } from "./day/speaking-order.ts";
import { ruledSeatFault } from "./day/vote.ts";
import { awaitingSkills, shooterFault } from "./death.ts";
import { dueCommands } from "./due.ts";
import { targetsOf } from "./night/act.ts";
import { awakeAt, calledRole, cardsToIdentify } from "./night/calls.ts";
import { nightFates } from "./night/fates.ts";
import { enfranchised, living, unidentified } from "./seats.ts";
import { skillOf } from "./skills/index.ts";
import { current, type Poll, type Speeches, type Voting } from "./stage.ts";
import type { Board, Fate, State } from "./state.ts";

type Seats = readonly Seat[];

/** A command that may be sent now, under the same `type`, with its legal choices. */
export type Prompt =
  | { readonly type: "set-up" | "deal" | "nightfall" | "pass" | "close-speeches" | "call-result" }
  | { readonly type: "assign"; readonly cards: Board }
  | { readonly type: "identify"; readonly cards: Board; readonly seats: Seats }
  /** One for each skill that can be used. */
  | { readonly type: "act"; readonly skill: SkillId; readonly targets: Seats }
  | { readonly type: "pack-picks"; readonly pack: Seats; readonly targets: Seats }
  /** `fates` are the deaths by the rules; a ruling may name any of `seats` instead. */
  | { readonly type: "dawn"; readonly fates: readonly Fate[]; readonly seats: Seats }
  | { readonly type: "stand" | "withdraw" | "put-out"; readonly seats: Seats }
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

export function skillPrompts(state: State, role: Role): Prompt[] {
  return (role.call?.skills ?? []).flatMap((skill) => {
    const targets = targetsOf(state, role, skill);
    return ifAny(targets, { type: "act", skill: skill.id, targets });
  });
}

function callPrompts(state: State, role: Role, type: CommandType): Prompt[] {
  if (type === "identify") {
    return [{ type, cards: cardsToIdentify(state, role.id), seats: unidentified(state) }];
  }
  if (type === "pack-picks") {
    const pack = awakeAt(state, role.id);
    const targets = targetsOf(state, role, skillOf("knife"));
    return pack.length > 1 ? ifAny(targets, { type, pack, targets }) : [];
  }
  return skillPrompts(state, role);
}

function speechPrompts(state: State, speeches: Speeches, type: CommandType): Prompt[] {
  const seats = speakers(state, speeches);
  if (type === "order") return ifAny(seats, { type, orders: speakingOrders(state, speeches) });
  if (type === "withdraw") return ifAny(seats, { type, seats });
  return ifAny(seats, { type: "speak", next: nextSpeaker(state, speeches), seats });
}

export function explodePrompts(state: State, among: Seats): Prompt[] {
  const seats = among.filter((seat) => !explosionFault(state, seat));
  const takers = seats.filter((seat) => roleAt(state, seat)?.takes);
  return ifAny(seats, { type: "explode", seats, takers });
}

export function duelPrompts(state: State, among: Seats): Prompt[] {
  const seats = among.filter((seat) => roleAt(state, seat)?.duels && !duellistFault(state, seat));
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
      const role = calledRole(state);
      return role ? callPrompts(state, role, type) : [];
    }
    case "dawn":
      return [{ type, fates: nightFates(state), seats: living(state) }];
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
