import type { Seat } from "../../../engine/contract.ts";
import { type Texts, wordsOf } from "../../../engine/text.ts";
import { capitalised, joined, type Wording } from "../../../engine/wording.ts";
import { roleName } from "../roles/index.ts";
import { makeBoardKey } from "../rules/board.ts";
import type { Fact, FactOf } from "../rules/facts.ts";
import { boardName } from "../rules/presets.ts";
import type { Fate } from "../rules/state.ts";
import { narrateBallots } from "./ballots.ts";
import { narrateClaim } from "./claims.ts";
import {
  narrateAttack,
  narrateBar,
  narrateDebate,
  narrateDeclaration,
  narrateDisqualification,
  narrateHandover,
  narrateStay,
} from "./day.ts";
import { causeNames, noBadgeReasons, noExileReasons, victories } from "./names.ts";
import {
  cardList,
  narrateAct,
  narrateChange,
  narrateNews,
  narrateNotice,
  narratePass,
  narratePicks,
} from "./night.ts";
import { seatList } from "./seats.ts";

function fateList(fates: readonly Fate[]): Wording {
  const each = fates.map(({ seat, cause }) => {
    const { zh, en } = causeNames[cause];
    if (cause === "hidden") return seatList([seat]);
    return { zh: `${seat}号（${zh}）`, en: `seat ${seat} (${en})` };
  });
  return joined(each, { zh: "、", en: ", " });
}

function narrateNight(fates: readonly Fate[]): Wording {
  if (fates.length === 0) return { zh: "昨夜是平安夜。", en: "Last night was peaceful." };
  const { zh, en } = fateList(fates);
  return { zh: `昨夜死亡的是${zh}。`, en: `Dead last night: ${en}.` };
}

/** A ruled death is told with its ruling, though an election may come before its announcement. */
function narrateDaybreak({ doomed }: FactOf<"day-broke">): Wording {
  const ruled = doomed.filter(({ cause }) => cause === "ruling").map(({ seat }) => seat);
  if (ruled.length === 0) return { zh: "天亮了。", en: "Day breaks." };
  const { zh, en } = seatList(ruled);
  return { zh: `${zh}今夜出局。天亮了。`, en: `Out tonight: ${en}. Day breaks.` };
}

function narrateDayDeath({ seat, cause }: Fate): Wording[] {
  if (cause === "exile") return [{ zh: `${seat}号被放逐。`, en: `Seat ${seat} is exiled.` }];
  if (cause === "explode") return [{ zh: `${seat}号自爆。`, en: `Seat ${seat} explodes.` }];
  if (cause === "charm")
    return [{ zh: `${seat}号殉情出局。`, en: `Seat ${seat} dies of the charm.` }];
  if (cause === "duel")
    return [{ zh: `${seat}号决斗出局。`, en: `Seat ${seat} falls in the duel.` }];
  if (cause === "lover")
    return [{ zh: `${seat}号随情侣出局。`, en: `Seat ${seat} follows a lover out.` }];
  if (cause === "dq")
    return [{ zh: `${seat}号违规，判离出局。`, en: `Seat ${seat} is disqualified, and leaves.` }];
  if (cause === "accused")
    return [{ zh: `${seat}号被指认出局。`, en: `Seat ${seat} is out, by the accusation.` }];
  // These have their own sentences.
  if (cause === "shot" || cause === "taken") return [];
  return [{ zh: `${seat}号出局。`, en: `Seat ${seat} is out.` }];
}

function narrateDeaths({ time, fates, delayed }: FactOf<"died">): Wording | null {
  if (delayed) {
    const { zh, en } = fateList(fates);
    return { zh: `${zh}昨夜已经死亡，现在出局。`, en: `Killed last night, and out now: ${en}.` };
  }
  if (time === "night") return narrateNight(fates);
  const sentences = fates.flatMap(narrateDayDeath);
  return sentences.length > 0 ? joined(sentences, { zh: "", en: " " }) : null;
}

function narrateDeal({ holdings, spare }: FactOf<"dealt">): Wording {
  const roles = [...new Set(holdings.map(({ role }) => role))].map((role) => {
    const name = roleName(role);
    const seats = seatList(holdings.filter((held) => held.role === role).map(({ seat }) => seat));
    return { zh: `${name.zh}：${seats.zh}。`, en: `${name.en}: ${seats.en}.` };
  });
  const left = spare && cardList(spare);
  if (left) roles.push({ zh: `底牌：${left.zh}。`, en: `Spare: ${left.en}.` });
  return joined(roles, { zh: "", en: " " });
}

function narrateStanding(seats: readonly Seat[]): Wording {
  if (seats.length === 0) return { zh: "无人上警。", en: "Nobody stands for sheriff." };
  const { zh, en } = seatList(seats);
  return { zh: `上警的是${zh}。`, en: `Standing for sheriff: ${en}.` };
}

function narrateRuling({ reason }: FactOf<"ruled">, texts: Texts): Wording {
  const words = reason ? wordsOf(reason, texts) : "";
  if (words === "") return { zh: "法官裁定。", en: "The judge rules." };
  return { zh: `法官裁定（${words}）。`, en: `The judge rules (${words}).` };
}

function narrateEnd({ ending }: FactOf<"ended">, texts: Texts): Wording {
  const victory = victories[ending.winner];
  const seats = seatList(ending.winners);
  const { zh, en } =
    ending.winner === "other" ? joined([victory, seats], { zh: "：", en: ": " }) : victory;
  if (!ending.called) return { zh: `游戏结束，${zh}。`, en: `The match is over. ${en}.` };
  const reason = wordsOf(ending.called, texts);
  return {
    zh: `法官宣布${zh}${reason && `（${reason}）`}。`,
    en: `The judge calls the match${reason && ` (${reason})`}. ${en}.`,
  };
}

/**
 * A fact as a sentence, or null where it only moves the round along. It tells all that the fact
 * holds, so give it only what its reader may see. A speech's own words are not included.
 */
export function narrate(fact: Fact, texts: Texts = {}): Wording | null {
  switch (fact.type) {
    case "board-set": {
      const { zh, en } = boardName(makeBoardKey(fact.board));
      return { zh: `板子：${zh}。`, en: `Board: ${en}.` };
    }
    case "dealt":
      return narrateDeal(fact);
    case "night-fell":
      return { zh: "天黑了。", en: "Night falls." };
    case "told":
      return narrateNews(fact);
    case "pack-picked":
      return narratePicks(fact.picks);
    case "whispered": {
      const words = wordsOf(fact.words, texts);
      const others = seatList(fact.seats.filter((seat) => seat !== fact.seat));
      const { zh, en } = fact.meeting ? others : { zh: "狼队", en: "the pack" };
      return {
        zh: `${fact.seat}号对${zh}说：${words}`,
        en: `Seat ${fact.seat}, to ${en}: ${words}`,
      };
    }
    case "acted":
      return narrateAct(fact);
    case "changed":
      return narrateChange(fact.change);
    case "announced":
      return narrateNotice(fact.notice);
    case "passed":
      return narratePass(fact);
    case "day-broke":
      return narrateDaybreak(fact);
    case "died":
      return narrateDeaths(fact);
    case "stood":
      return narrateStanding(fact.seats);
    case "withdrew":
      return { zh: `${fact.seat}号退水。`, en: `Seat ${fact.seat} withdraws.` };
    case "election-postponed":
      return { zh: "警长竞选推迟到明天。", en: "The election is put off until tomorrow." };
    case "elected":
      return { zh: `${fact.seat}号当选警长。`, en: `Seat ${fact.seat} is elected sheriff.` };
    case "no-badge": {
      const { zh, en } = noBadgeReasons[fact.why];
      return { zh: `${zh}，警徽流失。`, en: `${en}: the badge is lost.` };
    }
    case "ordered": {
      const order = fact.order.join(" → ");
      return { zh: `发言顺序：${order}。`, en: `Speaking order: ${order}.` };
    }
    case "spoke":
      return fact.topic === "last-words"
        ? { zh: `${fact.seat}号发表遗言。`, en: `Seat ${fact.seat} gives last words.` }
        : { zh: `${fact.seat}号发言。`, en: `Seat ${fact.seat} speaks.` };
    case "voted":
      return narrateBallots(fact.vote);
    case "called-pk":
      return {
        zh: `警长${fact.seat}号归PK。`,
        en: `The sheriff, seat ${fact.seat}, calls several seats.`,
      };
    case "vote-voided":
      return { zh: "这次投票作废。", en: "That vote is void." };
    case "exile-moved": {
      const { zh, en } = roleName(fact.by);
      return {
        zh: `${fact.named}号得票最多，被${zh}换到${fact.hit}号。`,
        en: `The vote falls on seat ${fact.named}, and the ${en.toLowerCase()} moves it to seat ${fact.hit}.`,
      };
    }
    case "revealed": {
      const { zh, en } = roleName(fact.role);
      return {
        zh: `${fact.seat}号的身份是${zh}。`,
        en: `Seat ${fact.seat}'s card is shown: ${en}.`,
      };
    }
    case "stayed":
      return narrateStay(fact);
    case "declared":
      return narrateDeclaration(fact);
    case "debated":
      return narrateDebate(fact);
    case "barred":
      return narrateBar(fact.bar);
    case "disqualified":
      return narrateDisqualification(fact);
    case "tied": {
      const { zh, en } = seatList(fact.seats);
      return capitalised({ zh: `${zh}平票，进入PK。`, en: `${en} are tied, and go to a runoff.` });
    }
    case "no-exile": {
      const { zh, en } = noExileReasons[fact.why];
      return { zh: `${zh}，今天无人被放逐。`, en: `${en}: nobody is exiled today.` };
    }
    case "flipped": {
      const { zh, en } = roleName(fact.role);
      return {
        zh: `${fact.seat}号翻牌为${zh}，留在场上，但不再投票。`,
        en: `Seat ${fact.seat} flips as the ${en.toLowerCase()}, and stays without a vote.`,
      };
    }
    case "shot":
    case "duelled":
    case "took":
      return narrateAttack(fact);
    case "badge-moved":
      return narrateHandover(fact.handover);
    case "claimed":
      return narrateClaim(fact.claim);
    case "ruled":
      return narrateRuling(fact, texts);
    case "ended":
      return narrateEnd(fact, texts);
    case "moved-on":
    case "paused":
    case "resumed":
      return null;
  }
}
