import { calledRole } from "../../games/werewolf/calls.ts";
import type { Command } from "../../games/werewolf/commands.ts";
import { werewolf } from "../../games/werewolf/game.ts";
import { hasKnife } from "../../games/werewolf/pack.ts";
import type { SkillId } from "../../games/werewolf/roles/role.ts";
import type { State } from "../../games/werewolf/state.ts";
import { fault } from "../fault.ts";
import type { Move, Page } from "./page.ts";

/** The key of `night` under which each skill is written. */
export const skillKeys = {
  knife: "kill",
  guard: "guard",
  antidote: "save",
  poison: "poison",
  check: "check",
} as const satisfies Record<SkillId, string>;

function packMove(state: State, page: Page): Move {
  const { picks = {}, kill = null } = page.round.night;
  const command: Command = { type: "pack-picks", picks, lot: kill };
  const decision = werewolf.decide(state, command, { now: "", dice: () => 0 });
  const knifed = decision.ok && decision.facts.find((fact) => fact.type === "acted")?.act.target;
  if (decision.ok && (knifed || null) !== kill) {
    const en = "This is not what the wolves' picks come to.";
    throw fault(page.pathOf("night.kill"), "not-the-pick", en, "刀口与狼人各自的指刀不符。");
  }
  page.take("night.kill");
  return { command, key: "night.picks" };
}

function actMove(page: Page, skill: SkillId): Move {
  const { night } = page.round;
  const key = `night.${skillKeys[skill]}`;
  const target = skill === "antidote" ? night.kill : night[skillKeys[skill]];
  if (target) return { command: { type: "act", skill, target }, key };
  const en = "Nobody was knifed tonight, so the antidote saves nobody.";
  throw fault(page.pathOf(key), "not-knifed", en, "今晚没有人被刀，不能使用解药。");
}

export function nightMove(state: State, page: Page): Move {
  const role = calledRole(state);
  const { ruling } = page.round.night;
  if (!role) {
    if (!ruling || !page.take("night.ruling")) return { command: { type: "dawn" }, key: "night" };
    const ruled = { deaths: ruling.deaths, reason: { text: ruling.reason } };
    return { command: { type: "dawn", ruling: ruled }, key: "night.ruling.deaths" };
  }
  if (hasKnife(role) && page.take("night.picks")) return packMove(state, page);
  const skill = role.call?.skills.find(({ id }) => page.take(`night.${skillKeys[id]}`));
  return skill ? actMove(page, skill.id) : { command: { type: "pass" }, key: "night" };
}
