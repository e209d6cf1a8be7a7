import type { Seat } from "../../../../engine/contract.ts";
import { fault, faultAt } from "../../../../exchange/fault.ts";
import type { Role, Skill } from "../../roles/role.ts";
import type { Command } from "../../rules/commands.ts";
import { werewolf } from "../../rules/game.ts";
import { actFault, mustAct, owedSkill } from "../../rules/night/act.ts";
import { calledRole, hasKnife } from "../../rules/night/calls.ts";
import type { State } from "../../rules/state.ts";
import type { RoundChecklist, SheetMove } from "./checklist.ts";
import { keyOf, type NightKey } from "./night-keys.ts";

function packMove(state: State, checklist: RoundChecklist): SheetMove {
  const { picks = {}, kill = null } = checklist.round.night;
  const command: Command = { type: "pack-picks", picks, lot: kill };
  const decision = werewolf.decide(state, command, { now: "", dice: () => 0 });
  const knifed = decision.ok && decision.facts.find((fact) => fact.type === "acted")?.act.target;
  if (decision.ok && (knifed || null) !== kill) {
    const en = "This is not what the wolves' picks come to.";
    throw fault(checklist.pathOf("night.kill"), "not-the-pick", en, "刀口与狼人各自的指刀不符。");
  }
  checklist.take("night.kill");
  return { command, key: "night.picks" };
}

/** Where several skills share a key, it means the one that the role has tonight. */
function meantSkill(state: State, role: Role, key: NightKey, target: Seat): Skill | undefined {
  const skills = role.call?.skills.filter(({ id }) => keyOf(id, state.board) === key) ?? [];
  const held = skills.find((skill) => actFault(state, role, skill, target)?.code !== "not-learned");
  return held ?? skills[0];
}

function actMove(state: State, checklist: RoundChecklist, role: Role, written: Skill): SheetMove {
  const { night } = checklist.round;
  const nightKey = keyOf(written.id, state.board);
  const key = `night.${nightKey}`;
  const target = nightKey === "save" ? night.kill : night[nightKey];
  if (target) {
    const skill = meantSkill(state, role, nightKey, target) ?? written;
    return { command: { type: "act", skill: skill.id, target }, key };
  }
  const en = "Nobody was knifed tonight, so the antidote saves nobody.";
  throw fault(checklist.pathOf(key), "not-knifed", en, "今晚没有人被刀，不能使用解药。");
}

export function nightMove(state: State, checklist: RoundChecklist): SheetMove {
  const role = calledRole(state);
  const { ruling } = checklist.round.night;
  if (!role) {
    if (!ruling || !checklist.take("night.ruling"))
      return { command: { type: "dawn" }, key: "night" };
    const ruled = { deaths: ruling.deaths, reason: { text: ruling.reason } };
    return { command: { type: "dawn", ruling: ruled }, key: "night.ruling.deaths" };
  }
  if (hasKnife(role) && checklist.take("night.picks")) return packMove(state, checklist);
  const skill = role.call?.skills.find(({ id }) =>
    checklist.take(`night.${keyOf(id, state.board)}`),
  );
  if (skill) return actMove(state, checklist, role, skill);
  const owed = owedSkill(state, role);
  if (owed) throw faultAt(checklist.pathOf(`night.${keyOf(owed.id, state.board)}`), mustAct(role));
  return { command: { type: "pass" }, key: "night" };
}
