import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { customName } from "../../../engine/typed-name.ts";
import type { Wording } from "../../../engine/wording.ts";
import type { HouseRules } from "../rules/house-rules.ts";
import { seatsNamedBy, strikesBy, swapsPair, turnsKnife } from "../rules/skills/effects.ts";
import { exactly, fromNight, unlessFresh, unlessNew } from "../rules/skills/limits.ts";
import { usesOf } from "../rules/skills/uses.ts";
import type { Card, Notice, State } from "../rules/state.ts";
import { describeRule } from "../words/custom-rule.ts";
import { seatList } from "../words/seats.ts";
import type { Call } from "./call.ts";
import { customOdds } from "./custom-odds.ts";
import type { CustomEffect, CustomRule } from "./custom-rule.ts";
import type { Role, RoleId } from "./role.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

// A club's own role is a `Role` like any other, made from its card.

const effects: Readonly<
  Record<CustomEffect, Pick<Skill, "kind" | "aim" | "counts"> & Partial<Skill>>
> = {
  kill: { kind: "poison", aim: "enemy", counts: "hit", strikes: strikesBy("poison") },
  protect: { kind: "guard", aim: "friend", counts: null, wards: turnsKnife },
  block: { kind: "block", aim: "enemy", counts: null, blocks: true },
  swap: { kind: "swap", aim: "anyone", counts: null, redirects: swapsPair },
  "see-side": { kind: "check", aim: "unknown", counts: "check", shows: "side" },
  "see-card": { kind: "check", aim: "unknown", counts: "check", shows: "card" },
};

function unlessUsesLeft(state: State, id: RoleId, uses: number | undefined): Refusal | null {
  if (uses === undefined || usesOf(state, id).length < uses) return null;
  const en = `This skill has ${uses} ${uses === 1 ? "use" : "uses"} a match, and none is left.`;
  return refusal("skill-spent", en, `这个技能整局只能用 ${uses} 次，已经用完。`);
}

export function customSkill(id: RoleId, { effect, seats = 1, uses, repeats }: CustomRule): Skill {
  const name = customName(id) ?? id;
  return {
    id,
    name: { zh: name, en: name },
    labels: {
      ask: { zh: `${name}选谁？`, en: `Whom does ${name} name?` },
      verb: { zh: "选", en: "Name" },
      pass: { zh: "不行动", en: "No act" },
    },
    names: exactly(seats),
    sheet: { key: "custom" },
    odds: customOdds(name, effect, seats),
    describeUse: ({ zh, en }) => ({ zh: `${name}选择${zh}`, en: `${name} names ${en}` }),
    forbids(state, _seat, target) {
      const spent = unlessUsesLeft(state, id, uses);
      if (spent || !repeats || repeats === "free") return spent;
      return (repeats === "never" ? unlessNew : unlessFresh)(state, id, target);
    },
    ...(effect ? effects[effect] : { kind: "mark", aim: "anyone", counts: null }),
  };
}

/** It needs no rule, so that a stored notice can be put into words by itself. */
export function describeCustomNotice({ role, seats }: Notice): Wording {
  const name = customName(role) ?? role;
  if (seats.length === 0)
    return { zh: `昨夜${name}没有选人。`, en: `${name} named nobody last night.` };
  const { zh, en } = seatList(seats);
  return { zh: `昨夜${name}选择了${zh}。`, en: `Last night ${name} named ${en}.` };
}

function customCall(id: RoleId, rule: CustomRule | undefined, before: Role | undefined): Call {
  // Among custom roles at one place, those that bear on the others come first.
  const lead = rule?.effect === "swap" || rule?.effect === "block" ? 2 : 1;
  const rank = (rules: HouseRules): number => (before?.call?.rank(rules) ?? 901) - lead;
  if (!rule) return { rank, skills: [] };
  const call = { rank, unlessHeld: fromNight(rule.fromNight ?? 1) };
  if (rule.seats === 0) return { ...call, skills: [] };
  const question = { zh: "请选择今晚的目标。", en: "Choose whom you name tonight." };
  return { ...call, skills: [customSkill(id, rule)], question };
}

/** With no rule it has no skill. A wolf joins the pack, and any other is called on its own. */
export function customRole({ role: id, group, rule }: Omit<Card, "count">, before?: Role): Role {
  const name = customName(id) ?? id;
  const [first = ""] = name;
  const inPack = group === "wolf" && rule?.pack !== false;
  const isCalled = !inPack || (rule !== undefined && rule.seats !== 0);
  return {
    id,
    group,
    name: { zh: name, en: name },
    initial: { zh: first, en: first },
    summary: rule && describeRule(group, rule),
    checksAs: rule?.checksAs,
    ...(isCalled && { call: customCall(id, rule, before) }),
    ...(group === "wolf" && { explodes: true, [inPack ? "wakesWith" : "inherits"]: werewolf.id }),
    ...(rule?.announced && {
      notice: {
        of: (state) => seatsNamedBy(state, id),
        describe: describeCustomNotice,
        odds: "acted",
      },
    }),
  };
}
