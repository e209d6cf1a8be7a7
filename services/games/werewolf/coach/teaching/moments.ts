import type { Seat } from "../../../../engine/contract.ts";
import type {
  Happening,
  MomentKind,
  NamedItem,
  UsualSearch,
} from "../../../../engine/teaching/teaching.ts";
import { search } from "../../../../engine/teaching/teaching.ts";
import { builtInRoles } from "../../roles/index.ts";
import type { Fact } from "../../rules/facts.ts";
import { skillIds, skillOf } from "../../rules/skills/index.ts";
import { current } from "../../rules/stage.ts";
import type { Claim, Fate, State, Vote } from "../../rules/state.ts";

export const roles: readonly NamedItem[] = builtInRoles.map(({ id, name }) => ({ id, name }));

const aimed = { by: true, on: true };
const done = { by: true, on: false };
const suffered = { by: false, on: true };
const general = { by: false, on: false };

export const kinds: readonly MomentKind[] = [
  ...skillIds.map((id) => ({ id, name: skillOf(id).name, ...aimed })),
  { id: "night-death", name: { zh: "夜间出局", en: "Death at night" }, ...suffered },
  { id: "peaceful-night", name: { zh: "平安夜", en: "Peaceful night" }, ...general },
  { id: "stood", name: { zh: "上警", en: "Stood for sheriff" }, ...done },
  { id: "withdrew", name: { zh: "退水", en: "Withdrew" }, ...done },
  { id: "sheriff-ballot", name: { zh: "警长投票", en: "Ballot for sheriff" }, ...aimed },
  { id: "elected", name: { zh: "当选警长", en: "Won the badge" }, ...done },
  { id: "badge-passed", name: { zh: "移交警徽", en: "Passed the badge" }, ...aimed },
  { id: "badge-torn", name: { zh: "撕警徽", en: "Tore the badge" }, ...done },
  { id: "claimed", name: { zh: "起跳", en: "Claimed a role" }, ...done, subjects: roles },
  { id: "false-claim", name: { zh: "假跳", en: "Claimed falsely" }, ...done, subjects: roles },
  { id: "ballot", name: { zh: "放逐投票", en: "Exile ballot" }, ...aimed },
  { id: "abstention", name: { zh: "弃票", en: "Abstained" }, ...done },
  { id: "tie", name: { zh: "平票PK", en: "Tie and runoff" }, ...general },
  { id: "exiled", name: { zh: "被放逐", en: "Exiled" }, ...suffered },
  { id: "shot", name: { zh: "开枪", en: "Shot" }, ...aimed },
  { id: "duelled", name: { zh: "骑士决斗", en: "Duel" }, ...aimed },
  { id: "took", name: { zh: "自爆带人", en: "Exploded and took a seat" }, ...aimed },
  { id: "exploded", name: { zh: "自爆", en: "Exploded" }, ...done },
];

export const usualSearches: readonly UsualSearch[] = [
  search("女巫毒到神", "The witch poisoned a god", { moment: "poison", on: "god" }),
  search("狼人拿到警徽", "A wolf won the badge", { moment: "elected", by: "wolf" }),
  search("首夜用解药", "A save on night 1", { moment: "antidote", round: "1" }),
  search("狼人自刀", "The pack knifed a wolf", { moment: "knife", on: "wolf" }),
  search("首夜查杀", "A wolf found on night 1", { moment: "check", on: "wolf", round: "1" }),
  search("悍跳预言家", "A wolf claimed seer", { moment: "false-claim", by: "wolf", what: "seer" }),
  search("预言家被放逐", "The seer was exiled", { moment: "exiled", onRole: "seer" }),
  search("好人开枪带走好人", "A good seat shot a good seat", {
    moment: "shot",
    by: "god,villager",
    relation: "friend",
  }),
];

function deed(kind: string, seat: Seat, on: Seat | null = null): Happening {
  return { kind, by: [seat], on };
}

function befell(kind: string, on: Seat | null = null): Happening {
  return { kind, by: [], on };
}

function ballotsIn({ poll, ballots }: Vote): Happening[] {
  return ballots.flatMap(({ voter, target }) => {
    if (poll === "election") return target === null ? [] : deed("sheriff-ballot", voter, target);
    return deed(target === null ? "abstention" : "ballot", voter, target);
  });
}

function deathsByDay(fates: readonly Fate[]): Happening[] {
  return fates.flatMap(({ seat, cause }) => {
    if (cause === "exile") return befell("exiled", seat);
    return cause === "explode" ? deed("exploded", seat) : [];
  });
}

function claimsIn(claim: Claim, truth: State): Happening[] {
  if (claim.kind !== "role") return [];
  const kinds = truth.roles[claim.seat] === claim.role ? ["claimed"] : ["claimed", "false-claim"];
  return kinds.map((kind) => ({ ...deed(kind, claim.seat), what: claim.role }));
}

export function happenings(fact: Fact, before: State, truth: State): Happening[] {
  switch (fact.type) {
    case "acted":
      return [{ kind: fact.act.skill, by: fact.act.seats, on: fact.act.target }];
    case "died":
      if (fact.time === "day") return deathsByDay(fact.fates);
      if (fact.fates.length === 0) return [befell("peaceful-night")];
      return fact.fates.map(({ seat }) => befell("night-death", seat));
    case "flipped":
      return current(before).name === "vote" ? [befell("exiled", fact.seat)] : [];
    case "stood":
      return fact.seats.map((seat) => deed("stood", seat));
    case "withdrew":
    case "elected":
      return [deed(fact.type, fact.seat)];
    case "voted":
      return ballotsIn(fact.vote);
    case "tied":
      return [befell("tie")];
    case "shot":
    case "duelled":
    case "took":
      return [deed(fact.type, fact.seat, fact.target)];
    case "badge-moved": {
      const { from, to, ruled } = fact.handover;
      if (from === null || ruled) return [];
      return [deed(to === null ? "badge-torn" : "badge-passed", from, to)];
    }
    case "claimed":
      return claimsIn(fact.claim, truth);
    default:
      return [];
  }
}
