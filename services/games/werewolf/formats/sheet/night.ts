import { fault, faultAt } from "../../../../exchange/fault.ts";
import type { Skill } from "../../roles/skill.ts";
import type { Command } from "../../rules/commands.ts";
import { werewolf } from "../../rules/game.ts";
import { actFault, passFault } from "../../rules/night/act.ts";
import { awakeAt, currentCall, hasKnife, type NightCall } from "../../rules/night/calls.ts";
import { owedSkill } from "../../rules/night/choices.ts";
import type { State } from "../../rules/state.ts";
import { parseAct } from "./acts.ts";
import type { RoundChecklist, SheetMove } from "./checklist.ts";
import { keyOf } from "./night-keys.ts";

function packMove(state: State, checklist: RoundChecklist): SheetMove {
  const { picks = {}, kill = null, attempt = null } = checklist.round.night;
  const command: Command = { type: "pack-picks", picks, lot: kill ?? attempt };
  const decision = werewolf.decide(state, command, { now: "", dice: () => 0 });
  const knifed = decision.ok && decision.facts.find((fact) => fact.type === "acted")?.act.target;
  if (decision.ok && (knifed || null) !== kill) {
    const en = "This is not what the wolves' picks come to.";
    throw fault(checklist.pathOf("night.kill"), "not-the-pick", en, "刀口与狼人各自的指刀不符。");
  }
  checklist.take("night.kill");
  checklist.take("night.attempt");
  return { command, key: "night.picks" };
}

/** Null if the night holds no act for those who are awake. */
function actMove(state: State, checklist: RoundChecklist, call: NightCall): SheetMove | null {
  const { night } = checklist.round;
  const [user] = awakeAt(state, call);
  const written = call.skills.flatMap((skill) => {
    const command = parseAct(night, skill, state.board, user);
    return command ? { skill, command, key: keyOf(skill, state.board) } : [];
  });
  // Where several skills share a key, it means the one that the role has tonight.
  const sharing = written.filter(({ key }) => key === written[0]?.key);
  const meant =
    sharing.find(({ command }) => actFault(state, call, command)?.code !== "not-learned") ??
    sharing[0];
  if (!meant) return null;
  const key = `night.${meant.key}`;
  checklist.take(key);
  checklist.take(`night.answers.${meant.key}`);
  refuseSavingNobody(checklist, meant.skill, key);
  return { command: meant.command, key };
}

function refuseSavingNobody(checklist: RoundChecklist, { kind }: Skill, key: string): void {
  if (kind !== "antidote" || checklist.round.night.kill) return;
  const en = "Nobody was knifed tonight, so the antidote saves nobody.";
  throw fault(checklist.pathOf(key), "not-knifed", en, "今晚没有人被刀，不能使用解药。");
}

function dawnMove(checklist: RoundChecklist): SheetMove {
  const { ruling } = checklist.round.night;
  if (!ruling || !checklist.take("night.ruling"))
    return { command: { type: "dawn" }, key: "night" };
  const ruled = { deaths: ruling.deaths, reason: { text: ruling.reason } };
  return { command: { type: "dawn", ruling: ruled }, key: "night.ruling.deaths" };
}

export function nightMove(state: State, checklist: RoundChecklist): SheetMove {
  const { dq, attempt } = checklist.round.night;
  if (dq && checklist.take("night.dq"))
    return { command: { type: "disqualify", seats: dq }, key: "night.dq" };
  const call = currentCall(state);
  if (!call) return dawnMove(checklist);
  if (hasKnife(call) && checklist.take("night.picks")) return packMove(state, checklist);
  const acted = actMove(state, checklist, call);
  if (acted) return acted;
  if (hasKnife(call) && attempt && checklist.take("night.attempt")) {
    return { command: { type: "pass", attempt }, key: "night.attempt" };
  }
  const [owed, why] = [owedSkill(state, call), passFault(state, call)];
  if (owed && why) throw faultAt(checklist.pathOf(`night.${keyOf(owed, state.board)}`), why);
  return { command: { type: "pass" }, key: "night" };
}
