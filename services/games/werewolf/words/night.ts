import { joined, type Wording } from "../../../engine/wording.ts";
import { describeCustomNotice } from "../roles/custom.ts";
import { builtInRole, roleName } from "../roles/index.ts";
import type { RoleId } from "../roles/role.ts";
import type { FactOf, PackPick } from "../rules/facts.ts";
import { skillOf } from "../rules/skills/index.ts";
import type { Act, Change, Holding, Notice, SeatNews } from "../rules/state.ts";
import { findingNames, groupNames } from "./names.ts";
import { seatList } from "./seats.ts";

/** What a skill showed: a card, wolf or good, or an answer. Null if it showed nothing. */
export function findingName({ skill, finding, role, answer }: Act): Wording | null {
  if (role !== undefined) return roleName(role);
  if (answer !== undefined) return skillOf(skill).asks?.describe(answer) ?? null;
  return finding && findingNames[finding];
}

/** An act's card or seats. One that names neither has its user's seat. */
function namedIn({ card, target, targets }: Act): Wording {
  if (card === undefined) return seatList(targets?.length ? targets : [target]);
  const { zh, en } = roleName(card);
  return { zh, en: en.toLowerCase() };
}

/** With no full stop, and nothing of what it showed. */
export function describeAct(act: Act): Wording {
  return skillOf(act.skill).describeUse(namedIn(act));
}

export function narrateAct({ act, hit, overruled }: FactOf<"acted">): Wording {
  const found = findingName(act);
  const clauses = [
    describeAct(act),
    hit !== undefined && { zh: `（落到${hit}号）`, en: ` (it lands on seat ${hit})` },
    found && { zh: `：${found.zh}`, en: `: ${found.en}` },
    overruled && { zh: "（法官裁定）", en: " (by the judge's ruling)" },
    { zh: "。", en: "." },
  ];
  return joined(
    clauses.flatMap((clause) => clause || []),
    { zh: "", en: "" },
  );
}

export function narratePass(fact: FactOf<"passed">): Wording {
  const { role, part, blocked, knifeless, attempt } = fact;
  if (knifeless)
    return { zh: "狼人见面，首夜没有狼刀。", en: "The wolves meet. Night 1 has no knife." };
  if (attempt) {
    const { target } = attempt;
    return {
      zh: `狼人刀${target}号，按规则记为空刀。`,
      en: `The wolves pick seat ${target}, which by the rules is no kill.`,
    };
  }
  const { zh, en } = roleName(role);
  if (blocked) return { zh: `${zh}技能被封。`, en: `The ${en.toLowerCase()}'s skill is blocked.` };
  const skill = builtInRole(role)?.parts?.find((call) => call.part === part)?.skills[0]?.name;
  if (skill)
    return {
      zh: `${zh}没有使用“${skill.zh}”。`,
      en: `The ${en.toLowerCase()} uses no ${skill.en.toLowerCase()}.`,
    };
  const idle = { zh: `${zh}没有行动。`, en: `The ${en.toLowerCase()} does nothing.` };
  return builtInRole(role)?.call?.idle ?? idle;
}

/** Null where the act that brought it has said it all. */
export function narrateChange({ seat, status }: Change): Wording | null {
  if (status.powerless || !status.group) return null;
  if (status.card) {
    const { zh, en } = roleName(status.card.role);
    return { zh: `${seat}号变成${zh}。`, en: `Seat ${seat} turns ${en.toLowerCase()}.` };
  }
  if (status.group === "wolf") {
    return { zh: `${seat}号从此属于狼人阵营。`, en: `Seat ${seat} is now of the wolves.` };
  }
  const { zh, en } = groupNames[status.group];
  return {
    zh: `${seat}号从此算作${zh}。`,
    en: `Seat ${seat} now counts as a ${en.toLowerCase()}.`,
  };
}

export function narrateNotice(notice: Notice): Wording {
  return (builtInRole(notice.role)?.notice?.describe ?? describeCustomNotice)(notice);
}

export function cardList(cards: readonly RoleId[]): Wording {
  return joined(cards.map(roleName), { zh: "、", en: ", " });
}

/** What those who wake at this part of a role's call are called. */
export function companyName(role: RoleId, part: string): Wording {
  return builtInRole(role)?.parts?.find((call) => call.part === part)?.address ?? roleName(role);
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
    case "spare": {
      const { zh, en } = cardList(news.cards);
      return {
        zh: `${seat}号看到底牌：${zh}。`,
        en: `Seat ${seat} is shown the spare cards: ${en}.`,
      };
    }
    case "dying":
      return news.dying
        ? {
            zh: `${seat}号得知：今晚已死亡，发言后出局。`,
            en: `Seat ${seat} is shown that it has been killed, and leaves after its speech.`,
          }
        : {
            zh: `${seat}号得知：今晚不会延迟出局。`,
            en: `Seat ${seat} is shown that it has no delayed death.`,
          };
    case "company": {
      const { zh, en } = companyName(news.role, news.part);
      if (news.seats.length === 0) {
        return { zh: `${zh}睁眼：是${seat}号。`, en: `${en} awake: it is seat ${seat}.` };
      }
      const others = seatList(news.seats);
      return {
        zh: `${zh}睁眼：${seat}号看到${others.zh}。`,
        en: `${en} awake: seat ${seat} is shown ${others.en}.`,
      };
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
