import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { Skill } from "../../roles/skill.ts";
import type { CommandOf } from "../commands.ts";
import type { Play } from "../play.ts";
import { findSkill, seatCountOf } from "../skills/index.ts";
import type { Act, State } from "../state.ts";
import { awakeAt, hasKnife, isAsked, isBlocked, type NightCall } from "./calls.ts";
import { attemptFault, choiceFault, owedSkill, seatsNamed } from "./choices.ts";
import { answered, overrulingFault } from "./findings.ts";
import { isKnifeless } from "./knife.ts";
import { afterIdentifying, callNext } from "./night.ts";

function notTheirs(state: State, { role }: NightCall, id: string): Refusal {
  const { en, zh } = findSkill(id, state.board)?.name ?? { en: "such skill", zh: "这个技能" };
  return refusal(
    "not-their-skill",
    `The ${role.name.en.toLowerCase()} is awake, and has no ${en.toLowerCase()}.`,
    `现在睁眼的是${role.name.zh}，不能使用“${zh}”。`,
  );
}

function actOf(state: State, call: NightCall, skill: Skill, command: CommandOf<"act">): Act {
  const seats = awakeAt(state, call);
  const targets = seatsNamed(command);
  const { least, most } = seatCountOf(skill);
  return {
    skill: skill.id,
    seats,
    target: targets[0] ?? seats[0] ?? 0,
    ...((least !== 1 || most !== 1) && { targets }),
    ...(command.card !== undefined && { card: command.card }),
    finding: null,
  };
}

/** Why the judge may not enter this act at this call. */
export function actFault(state: State, call: NightCall, command: CommandOf<"act">): Refusal | null {
  const skill = call.skills.find(({ id }) => id === command.skill);
  if (!skill) return notTheirs(state, call, command.skill);
  const [target] = seatsNamed(command);
  return (
    choiceFault(state, call, skill, command) ??
    (target === undefined ? null : attemptFault(state, skill, target)) ??
    (command.shown ? overrulingFault(state, skill, command.shown) : null)
  );
}

export function act(play: Play, call: NightCall, command: CommandOf<"act">): Refusal | null {
  const { state } = play;
  const skill = call.skills.find(({ id }) => id === command.skill);
  const fault = actFault(state, call, command);
  if (fault || !skill) return fault;
  const fact = answered(state, skill, actOf(state, call, skill, command), command.shown);
  play.add(fact);
  for (const change of skill.changes?.(state, fact.act) ?? [])
    play.add({ type: "changed", change });
  callNext(play, call);
  return null;
}

/** Why those who are awake may not pass. */
export function passFault(state: State, call: NightCall): Refusal | null {
  return owedSkill(state, call)?.forbidsPass?.(state) ?? null;
}

const noAttempt = refusal(
  "no-attempt",
  "Only a knife that the rules write as no kill is entered as an attempt.",
  "只有按规则记为空刀的自刀才能这样录入。",
);

/** The knife at `target`, if it may be tried and comes to no kill. */
export function attemptOn(state: State, call: NightCall, target: Seat): Act | undefined {
  const skill = call.skills.find((each) => attemptFault(state, each, target));
  if (!skill) return undefined;
  const command = { type: "act", skill: skill.id, target } as const;
  return choiceFault(state, call, skill, command) ? undefined : actOf(state, call, skill, command);
}

export function passCall(play: Play, call: NightCall, attempted?: Seat): Refusal | null {
  const { state } = play;
  const attempt = attempted === undefined ? undefined : attemptOn(state, call, attempted);
  if (attempted !== undefined && !attempt) return noAttempt;
  if (!isAsked(state, call)) {
    afterIdentifying(play, call);
    return null;
  }
  const seats = awakeAt(state, call);
  if (seats.length > 0 && call.skills.length > 0) {
    play.add({
      type: "passed",
      role: call.role.id,
      seats,
      ...(call.part !== undefined && { part: call.part }),
      ...(isBlocked(state, call) && { blocked: true }),
      ...(hasKnife(call) && isKnifeless(state) && { knifeless: true }),
      ...(attempt && { attempt }),
    });
  }
  callNext(play, call);
  return null;
}
