import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import { roleAt } from "../../roles/index.ts";
import type { Role, Skill } from "../../roles/role.ts";
import type { CommandOf } from "../commands.ts";
import type { Play } from "../play.ts";
import { unlessLiving } from "../refusals.ts";
import { living } from "../seats.ts";
import { shownBy, skillOf } from "../skills/index.ts";
import type { State } from "../state.ts";
import { awakeAt, isBlocked } from "./calls.ts";
import { callNext } from "./night.ts";

function knifeFault(state: State, role: Role, target: Seat): Refusal | null {
  if (isBlocked(state, role)) {
    return refusal(
      "blocked",
      "A wolf has lost his skill tonight, and so there is no knife.",
      "今晚有狼人技能被封，狼队不能刀人。",
    );
  }
  const victim = roleAt(state, target);
  if (!victim?.knifeProof) return unlessLiving(state, target);
  const { en, zh } = victim.name;
  return refusal("knife-proof", `The ${en.toLowerCase()} cannot be knifed.`, `${zh}不能被刀。`);
}

/** Why the role that is awake may not use `skill` on `target`. */
export function actFault(state: State, role: Role, skill: Skill, target: Seat): Refusal | null {
  // The knife needs nobody awake: under `winRule: judge` a custom role may have it.
  if (skill.id === "knife") return knifeFault(state, role, target);
  const [seat] = awakeAt(state, role.id);
  const { en, zh } = role.name;
  if (seat === undefined) {
    return refusal("role-is-out", `No ${en.toLowerCase()} is alive to act.`, `${zh}已经出局了。`);
  }
  if (isBlocked(state, role)) {
    return refusal(
      "blocked",
      `The ${en.toLowerCase()} has no skill tonight.`,
      `${zh}今晚技能被封。`,
    );
  }
  return unlessLiving(state, target) ?? skill.forbids?.(state, seat, target) ?? null;
}

export function targetsOf(state: State, role: Role, skill: Skill): Seat[] {
  return living(state).filter((seat) => !actFault(state, role, skill, seat));
}

/** The skill that the role that is awake has to use, if there is one. */
export function owedSkill(state: State, role: Role): Skill | undefined {
  return role.call?.skills.find((skill) => {
    return skill.compulsory && targetsOf(state, role, skill).length > 0;
  });
}

export function act(play: Play, role: Role, command: CommandOf<"act">): Refusal | null {
  const { state } = play;
  const { target } = command;
  const skill = skillOf(command.skill);
  if (!role.call?.skills.includes(skill)) {
    const { en, zh } = skill.name;
    return refusal(
      "not-their-skill",
      `The ${role.name.en.toLowerCase()} is awake, and has no ${en.toLowerCase()}.`,
      `现在睁眼的是${role.name.zh}，不能使用“${zh}”。`,
    );
  }
  const fault = actFault(state, role, skill, target);
  if (fault) return fault;
  const seats = awakeAt(state, role.id);
  const shown = shownBy(state, skill, target);
  play.add({ type: "acted", act: { skill: skill.id, seats, target, ...shown } });
  callNext(play, role);
  return null;
}

export function mustAct({ name }: Role): Refusal {
  return refusal(
    "must-act",
    `The ${name.en.toLowerCase()} must pick a seat every night.`,
    `${name.zh}每晚必须选择一名玩家。`,
  );
}

export function passCall(play: Play, role: Role): null {
  const seats = awakeAt(play.state, role.id);
  if (seats.length > 0 && role.call?.skills.length) {
    const passed = { type: "passed", role: role.id, seats } as const;
    play.add(isBlocked(play.state, role) ? { ...passed, blocked: true } : passed);
  }
  callNext(play, role);
  return null;
}
