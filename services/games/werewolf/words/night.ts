import { joined, type Wording } from "../../../engine/wording.ts";
import { builtInRole, roleName } from "../roles/index.ts";
import type { FactOf, PackPick } from "../rules/facts.ts";
import { skillOf } from "../rules/skills/index.ts";
import type { Act, Holding, SeatNews } from "../rules/state.ts";
import { findingNames, seatList } from "./names.ts";

/** What a skill showed: a card, or else wolf or good. Null if it showed nothing. */
function findingName({ finding, role }: Act): Wording | null {
  if (role !== undefined) return roleName(role);
  return finding && findingNames[finding];
}

export function narrateAct(act: Act): Wording {
  const deed = skillOf(act.skill).describeUse(act.target);
  const found = findingName(act);
  const { zh, en } = found ? joined([deed, found], { zh: "：", en: ": " }) : deed;
  return { zh: `${zh}。`, en: `${en}.` };
}

export function narratePass({ role, blocked }: FactOf<"passed">): Wording {
  const { zh, en } = roleName(role);
  if (blocked) return { zh: `${zh}技能被封。`, en: `The ${en.toLowerCase()}'s skill is blocked.` };
  const idle = { zh: `${zh}没有行动。`, en: `The ${en.toLowerCase()} does nothing.` };
  return builtInRole(role)?.call?.idle ?? idle;
}

export function narrateNews({ seat, news }: SeatNews): Wording {
  switch (news.about) {
    case "shot":
      return news.ready
        ? { zh: "猎人得知：可以开枪。", en: "The hunter is shown that he could shoot." }
        : { zh: "猎人得知：不能开枪。", en: "The hunter is shown that he could not shoot." };
    case "knife":
      return news.seat === null
        ? { zh: "女巫得知：今晚无人被刀。", en: "The witch is shown that nobody was knifed." }
        : { zh: `女巫得知：${news.seat}号被刀。`, en: `The witch is shown seat ${news.seat}.` };
    case "blocked":
      return { zh: `${seat}号得知：今晚技能被封。`, en: `Seat ${seat} has no skill tonight.` };
    case "pack": {
      const { zh, en } = packName(news.holdings);
      return { zh: `${seat}号得知狼队友：${zh}。`, en: `Seat ${seat} is shown the pack: ${en}.` };
    }
    case "grave": {
      const [zh, en] = news.finding === "wolf" ? ["狼人", "a wolf"] : ["好人", "good"];
      return {
        zh: `守墓人得知：${news.seat}号是${zh}。`,
        en: `The gravekeeper is shown that seat ${news.seat} was ${en}.`,
      };
    }
  }
}

export function packName(holdings: readonly Holding[]): Wording {
  if (holdings.length === 0) return { zh: "没有", en: "nobody" };
  return seatList(holdings.map(({ seat }) => seat));
}

export function narratePicks(picks: readonly PackPick[]): Wording {
  const each = picks.map(({ seat, target }) => {
    if (target === null) return { zh: `${seat}号要空刀`, en: `${seat} picks nobody` };
    return { zh: `${seat}号指${target}号`, en: `${seat} picks ${target}` };
  });
  const { zh, en } = joined(each, { zh: "，", en: ", " });
  return { zh: `狼队意见：${zh}。`, en: `In the pack, ${en}.` };
}
