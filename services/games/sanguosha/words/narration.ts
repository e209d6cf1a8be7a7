import type { Seat } from "../../../engine/contract.ts";
import { type Texts, wordsOf } from "../../../engine/text.ts";
import { joined, type Wording } from "../../../engine/wording.ts";
import { type CardId, faceDown } from "../rules/deck.ts";
import type { Fact, FactOf } from "../rules/facts.ts";
import type { State } from "../rules/state.ts";
import { identityNames, victories } from "./identities.ts";
import { cardLabel, describe, generalName, phaseNames, seatName, suitNames } from "./names.ts";

const comma = { zh: "、", en: ", " };

/** Fills each `{0}`, `{1}`… of both sentences with the part in that language. */
function say(zh: string, en: string, ...parts: (Wording | number)[]): Wording {
  const fill = (sentence: string, language: keyof Wording): string => {
    return sentence.replace(/\{(\d)\}/g, (_, index) => {
      const part = parts[Number(index)] ?? "";
      return typeof part === "object" ? part[language] : String(part);
    });
  };
  return { zh: fill(zh, "zh"), en: fill(en, "en") };
}

function title(id: string): Wording {
  return say("【{0}】", "{0}", describe(id)?.name ?? { zh: id, en: id });
}

function cardList(cards: readonly CardId[]): Wording {
  if (!cards.includes(faceDown)) return joined(cards.map(cardLabel), comma);
  return say(" {0} 张牌", cards.length > 1 ? "{0} cards" : "a card", cards.length);
}

function shownCard({ name, via, cards }: FactOf<"used" | "played">): Wording {
  if (via === null) return cardList(cards);
  const how =
    cards.length > 0 ? say("{0}：{1}", "{0}: {1}", title(via), cardList(cards)) : title(via);
  return say("{0}（{1}）", "{0} ({1})", title(name), how);
}

function narrateMove({ cards, from, to, why }: FactOf<"moved">, state: State): Wording | null {
  const [giver, taker] = [from, to].map((place) =>
    "seat" in place ? seatName(state, place.seat) : null,
  );
  const what = cardList(cards);
  if (why === "reveal") return say("亮出{0}。", "{0} turned up.", what);
  if (why === "discard" && giver)
    return say("{0}的{1}被弃置。", "{0} loses {1} to the discards.", giver, what);
  if (!taker || why === "deal") return null;
  if (why === "draw") return say("{0}摸了{1}。", "{0} draws {1}.", taker, what);
  if (why === "gain") return say("{0}获得{1}。", "{0} gains {1}.", taker, what);
  if (to.zone === "judgement")
    return say("{1}进入{0}的判定区。", "{1} goes to {0}'s judgement area.", taker, what);
  if (!giver) return null;
  if (why === "give") return say("{0}把{2}交给{1}。", "{0} gives {2} to {1}.", giver, taker, what);
  return say("{1}获得{0}的{2}。", "{1} takes {2} from {0}.", giver, taker, what);
}

function narrateDeath(fact: FactOf<"died">, state: State): Wording {
  const [seat, identity] = [seatName(state, fact.seat), identityNames[fact.identity]];
  if (fact.killer === null) return say("{0}阵亡，身份是{1}。", "{0} dies: {1}.", seat, identity);
  const killer = seatName(state, fact.killer);
  return say("{0}被{2}杀死，身份是{1}。", "{2} kills {0}: {1}.", seat, identity, killer);
}

/**
 * A fact as a sentence, or null where it only moves the turn along. `state` supplies the generals'
 * names. It tells all that the fact holds, so give it only what its reader may see.
 */
export function narrate(fact: Fact, state: State, texts: Texts = {}): Wording | null {
  const who = (seat: Seat): Wording => seatName(state, seat);
  const on = (seat: Seat, targets: readonly Seat[]): Wording => {
    const others = targets.every((target) => target === seat) ? [] : targets;
    return others.length > 0
      ? say("对{0}", " on {0}", joined(others.map(who), comma))
      : say("", "");
  };
  switch (fact.type) {
    case "identified": {
      const each = fact.holdings.map(({ seat, identity }) =>
        say("{0}号{1}", "seat {0} {1}", seat, identityNames[identity]),
      );
      return say("身份：{0}。", "Identities: {0}.", joined(each, comma));
    }
    case "enlisted": {
      const each = fact.generals.map(({ seat, general }) =>
        say("{0}号{1}", "seat {0} {1}", seat, generalName(general)),
      );
      return say("武将：{0}。", "Generals: {0}.", joined(each, comma));
    }
    case "reshuffled":
      return say("弃牌堆洗入牌堆。", "The discards are shuffled into the pile.");
    case "restacked":
      return say(
        "{0}把 {1} 张牌放在牌堆顶，{2} 张放在牌堆底。",
        "{0} puts {1} on top of the pile and {2} under it.",
        who(fact.seat),
        fact.top.length,
        fact.bottom.length,
      );
    case "moved":
      return narrateMove(fact, state);
    case "turn-began":
      return say("{0}的回合。", "{0}'s turn.", who(fact.seat));
    case "phase-skipped":
      return say("{0}跳过{1}。", "{0} skips the {1}.", who(fact.seat), phaseNames[fact.phase]);
    case "used":
      return say(
        "{0}{2}使用{1}。",
        "{0} uses {1}{2}.",
        who(fact.seat),
        shownCard(fact),
        on(fact.seat, fact.targets),
      );
    case "played":
      return say("{0}打出{1}。", "{0} plays {1}.", who(fact.seat), shownCard(fact));
    case "voided":
      return say(
        "因{2}，{1}对{0}无效。",
        "{2} stops {1} for {0}.",
        who(fact.seat),
        title(fact.name),
        title(fact.by),
      );
    case "invoked":
      return say(
        "{0}{2}发动{1}。",
        "{0} calls on {1}{2}.",
        who(fact.seat),
        title(fact.skill),
        on(fact.seat, fact.targets),
      );
    case "suit-named":
      return say("{0}猜{1}。", "{0} names {1}.", who(fact.seat), suitNames[fact.suit]);
    case "judged":
      return say(
        "{0}的{1}判定为{2}。",
        "{0} judges {2} for {1}.",
        who(fact.seat),
        title(fact.cause),
        cardLabel(fact.card),
      );
    case "damaged":
      if (fact.source === null)
        return say("{0}受到 {1} 点伤害。", "{0} takes {1} damage.", who(fact.seat), fact.amount);
      return say(
        "{2}对{0}造成 {1} 点伤害。",
        "{2} deals {1} damage to {0}.",
        who(fact.seat),
        fact.amount,
        who(fact.source),
      );
    case "hp-lost":
      return say("{0}失去 {1} 点体力。", "{0} loses {1} HP.", who(fact.seat), fact.amount);
    case "healed":
      return say("{0}回复 {1} 点体力。", "{0} heals {1}.", who(fact.seat), fact.amount);
    case "dying":
      return say("{0}濒死。", "{0} is dying.", who(fact.seat));
    case "died":
      return narrateDeath(fact, state);
    case "ended": {
      const { winner, called } = fact.ending;
      if (!called) return say("游戏结束，{0}。", "The match is over. {0}.", victories[winner]);
      const reason = wordsOf(called, texts);
      return say(
        "法官宣布{0}（{1}）。",
        "The judge calls the match ({1}). {0}.",
        victories[winner],
        { zh: reason, en: reason },
      );
    }
    case "table-set":
    case "stacked":
    case "phase-began":
    case "asked":
    case "answered":
    case "thrown":
    case "countered":
      return null;
  }
}
