import type { Seat } from "../../../engine/contract.ts";
import { capitalised, joined, type Wording } from "../../../engine/wording.ts";
import { roleAt } from "../roles/index.ts";
import type { Role } from "../roles/role.ts";
import type { SkillId, SkillKind } from "../roles/skill.ts";
import { rolesOnBoard, roleWith } from "../rules/abilities.ts";
import type { FactOf } from "../rules/facts.ts";
import {
  type ActAccount,
  accountOf,
  fateIn,
  isReversed,
  isSurprising,
  type NightAccount,
  needsTelling,
  type OtherDeath,
} from "../rules/night/account.ts";
import type { JudgedBlow } from "../rules/night/fates.ts";
import { deathOf } from "../rules/seats.ts";
import { skillOf, skillsOf } from "../rules/skills/index.ts";
import type { Diversion, State } from "../rules/state.ts";
import { causeNames } from "./names.ts";
import { describeAct } from "./night.ts";
import { seatList } from "./seats.ts";

// Why each seat died at night, or did not. These tell the whole truth, so they are the judge's.

function the(name: Wording): Wording {
  return { zh: name.zh, en: `the ${name.en.toLowerCase()}` };
}

/** A seat with its role, where that is known. */
function seatAs(seat: Seat, role: Role | undefined): Wording {
  if (!role) return { zh: `${seat}号`, en: `seat ${seat}` };
  return { zh: `${seat}号${role.name.zh}`, en: `${the(role.name).en} (seat ${seat})` };
}

/** A skill that can kill is named itself, since its role may be no friend to the seat that it helps. */
function agentOf(state: State, id: SkillId): Wording {
  const skill = skillOf(id, state.board);
  const role = rolesOnBoard(state).find((each) => skillsOf(each).includes(skill));
  return the(role && skill.kind !== "kill" ? role.name : skill.name);
}

function diversionClause(state: State, { act }: ActAccount, { hit, by }: Diversion): Wording {
  if (by === "blocked") return { zh: "技能被封，没有生效", en: "it is blocked" };
  if (by === "powerless") return { zh: "傀儡的技能不生效", en: "a puppet's skill does nothing" };
  const { zh, en } = agentOf(state, by);
  if (hit === null) return { zh: `与${zh}的技能相互抵消`, en: `${en} cancels it` };
  if (skillOf(by, state.board).kind === "swap") {
    return { zh: `被${zh}换到${hit}号`, en: `${en} moves it to seat ${hit}` };
  }
  return act.seats.includes(hit)
    ? { zh: `被${zh}反弹给自己`, en: `${en} turns it back on seat ${hit}` }
    : { zh: `因${zh}落到${hit}号`, en: `${en} turns it on seat ${hit}` };
}

function wardClause(state: State, seat: Seat, ward: string): Wording {
  if (ward === "immune") {
    const { zh, en } = seatAs(seat, roleWith(state, seat, "survives"));
    return { zh: `${zh}不受伤害`, en: `${en} is unharmed` };
  }
  const { zh, en } = agentOf(state, ward);
  const { kind } = skillOf(ward, state.board);
  if (kind === "antidote") return { zh: `被${zh}救下`, en: `${en} saves seat ${seat}` };
  return {
    zh: kind === "kill" ? `${seat}号因${zh}免死` : `被${zh}挡下`,
    en: `${en} protects seat ${seat}`,
  };
}

/** What made a blow land that would not have by itself. */
function landingClause(night: NightAccount, account: ActAccount, blow: JudgedBlow): Wording[] {
  const { state, effects } = night;
  const [target] = account.effect?.seats ?? [];
  if (blow.cause === "reflect" && !account.effect?.reflected && target !== undefined) {
    const { zh, en } = the(roleWith(state, target, "strikesBack")?.name ?? seatList([target]));
    return [{ zh: `被${zh}反伤`, en: `${en} strikes back` }];
  }
  const covers = (kind: SkillKind): boolean => {
    return effects.some(({ skill, seats }) => skill.kind === kind && seats.includes(blow.seat));
  };
  if (blow.pierces) return [{ zh: "破盾刀无法抵挡", en: "nothing can stop it" }];
  if (blow.cause !== "knife" || !covers("guard") || !covers("antidote")) return [];
  return [{ zh: "同守同救", en: "guard and antidote cancel out" }];
}

function deathClause(night: NightAccount, seat: Seat): Wording {
  return night.delayed.some((fate) => fate.seat === seat)
    ? { zh: `${seat}号发言后才出局`, en: `seat ${seat} leaves only after its speech` }
    : { zh: `${seat}号出局`, en: `seat ${seat} dies` };
}

function blowClauses(night: NightAccount, account: ActAccount, blow: JudgedBlow): Wording[] {
  const { seat, wardedBy } = blow;
  // It was disqualified after it was named.
  if (deathOf(night.state, seat)) {
    return [{ zh: `${seat}号已经出局`, en: `seat ${seat} is already out` }];
  }
  if (wardedBy) return [wardClause(night.state, seat, wardedBy)];
  const landing = landingClause(night, account, blow);
  const fate = fateIn(night, seat);
  if (!fate) {
    return [
      ...landing,
      { zh: `法官裁定${seat}号不出局`, en: `the judge rules that seat ${seat} lives` },
    ];
  }
  if (fate.cause === blow.cause) return [...landing, deathClause(night, seat)];
  const { zh, en } = causeNames[fate.cause];
  return [...landing, { zh: `${seat}号的死因记为${zh}`, en: `seat ${seat} is recorded as ${en}` }];
}

/** In English, `link` comes before the last clause of several. */
function sentenceOf(clauses: readonly Wording[], link = ", and "): Wording {
  const { zh } = joined(clauses, { zh: "，", en: "" });
  const english = clauses.map((clause) => clause.en);
  const last = english.pop();
  const lead = english.length > 0 ? english.join("; ") + link : "";
  return capitalised({ zh: `${zh}。`, en: `${lead}${last}.` });
}

const reversal: Wording = { zh: "傀儡得到相反的结果", en: "a puppet is shown the opposite" };

function explainAct(night: NightAccount, account: ActAccount): Wording {
  const { act, effect, diversions, blows } = account;
  // An act that fails has one diversion for each seat that it named.
  const turns = effect ? diversions : diversions.slice(0, 1);
  const reason = effect?.skill.decidedBy?.(night, effect);
  const clauses = [
    describeAct(act),
    ...turns.map((diversion) => diversionClause(night.state, account, diversion)),
    ...(reason ? [reason] : []),
    ...(isReversed(night, account) ? [reversal] : []),
    ...blows.flatMap((blow) => blowClauses(night, account, blow)),
  ];
  const last = blows.at(-1);
  if (!last) return sentenceOf(clauses, reason ? "; " : ", but ");
  return sentenceOf(clauses, last.wardedBy || !fateIn(night, last.seat) ? ", but " : ", and ");
}

function explainOther(night: NightAccount, { seat, cause, leader }: OtherDeath): Wording {
  const death = deathClause(night, seat);
  if (leader !== undefined) {
    const { zh, en } = seatAs(leader, roleAt(night.state, leader));
    const name = causeNames[cause];
    const follows = { zh: `${seat}号${name.zh}`, en: `seat ${seat} goes too (${name.en})` };
    const isDelayed = night.delayed.some((fate) => fate.seat === seat);
    return sentenceOf([{ zh: `${zh}出局`, en: `${en} dies` }, isDelayed ? death : follows]);
  }
  if (cause === "exile") {
    return sentenceOf([
      {
        zh: `${seat}号昨天被放逐，留场到天亮出局`,
        en: `seat ${seat}, exiled yesterday, leaves at dawn`,
      },
    ]);
  }
  return sentenceOf([{ zh: `法官裁定${death.zh}`, en: `the judge rules that ${death.en}` }]);
}

/**
 * A sentence for each death, each near miss and each act that went astray. `state` is the judge's,
 * just before dawn. Given the `dawn` that followed, it explains the deaths that were stored.
 */
export function explainNight(state: State, dawn?: FactOf<"day-broke">): Wording[] {
  const night = accountOf(state, dawn);
  const acts = night.acts.filter((account) => needsTelling(night, account));
  return [
    ...acts.map((account) => explainAct(night, account)),
    ...night.others.map((death) => explainOther(night, death)),
  ];
}

/** For a summary that lists the night's acts: only what these do not show by themselves. */
export function explainSurprises(state: State, dawn: FactOf<"day-broke">): Wording[] {
  const night = accountOf(state, dawn);
  const acts = night.acts.filter((account) => isSurprising(night, account));
  return acts.map((account) => explainAct(night, account));
}
