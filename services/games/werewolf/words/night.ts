import { joined, type Wording } from "../../wording.ts";
import type { PackPick } from "../facts.ts";
import { builtInRole, roleName } from "../roles/index.ts";
import type { News, RoleId } from "../roles/role.ts";
import type { Act } from "../state.ts";
import { findingNames } from "./names.ts";

export function narrateAct({ skill, target, finding }: Act): Wording {
  switch (skill) {
    case "knife":
      return { zh: `狼人刀${target}号。`, en: `The wolves knife seat ${target}.` };
    case "guard":
      return { zh: `守卫守${target}号。`, en: `The guard guards seat ${target}.` };
    case "antidote":
      return { zh: `女巫救${target}号。`, en: `The witch saves seat ${target}.` };
    case "poison":
      return { zh: `女巫毒${target}号。`, en: `The witch poisons seat ${target}.` };
    case "check": {
      const { zh, en } = findingNames[finding ?? "good"];
      return { zh: `预言家验${target}号：${zh}。`, en: `The seer checks seat ${target}: ${en}.` };
    }
  }
}

export function narratePass(role: RoleId): Wording {
  const { zh, en } = roleName(role);
  const idle = { zh: `${zh}没有行动。`, en: `The ${en.toLowerCase()} does nothing.` };
  return builtInRole(role)?.call?.idle ?? idle;
}

export function narrateNews(news: News): Wording {
  if (news.about === "shot") {
    return news.ready
      ? { zh: "猎人得知：可以开枪。", en: "The hunter is shown that he could shoot." }
      : { zh: "猎人得知：不能开枪。", en: "The hunter is shown that he could not shoot." };
  }
  return news.seat === null
    ? { zh: "女巫得知：今晚无人被刀。", en: "The witch is shown that nobody was knifed." }
    : { zh: `女巫得知：${news.seat}号被刀。`, en: `The witch is shown seat ${news.seat}.` };
}

export function narratePicks(picks: readonly PackPick[]): Wording {
  const each = picks.map(({ seat, target }) => {
    if (target === null) return { zh: `${seat}号要空刀`, en: `${seat} picks nobody` };
    return { zh: `${seat}号指${target}号`, en: `${seat} picks ${target}` };
  });
  const { zh, en } = joined(each, { zh: "，", en: ", " });
  return { zh: `狼队意见：${zh}。`, en: `In the pack, ${en}.` };
}
