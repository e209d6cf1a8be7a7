import { joined, type Wording } from "../../../engine/wording.ts";
import { ruleOf } from "../packs/standard/cards/index.ts";
import { type CardId, cardOf, faceDown } from "../rules/deck.ts";
import type { Delayed, PlayerState, State } from "../rules/state.ts";
import { identityNames } from "../words/identities.ts";
import { cardLabel, generalName, phaseNames } from "../words/names.ts";
import { makeCard } from "./cards.ts";

// The table where a file ends, as far as one viewer knows it.

/** A card that the viewer has not seen is null. */
function written(cards: readonly CardId[]): (string | null)[] {
  return cards.map((card) => (card === faceDown ? null : makeCard(card)));
}

function seatOf(player: PlayerState): object {
  const { seat, identity, general, hp, maxHp, alive, hand, equipment } = player;
  const judgement = player.judgement.map(({ card, as }) => ({ card: makeCard(card), as }));
  const cards = { hand: written(hand), equipment: written(equipment), judgement };
  return { seat, identity, general, hp, maxHp, alive, ...cards };
}

export function tableOf({ players, pile, discard, round, turn, phase }: State): object {
  const seats = players.map(seatOf);
  return { round, turn, phase, seats, pile: written(pile), discard: written(discard) };
}

function labels(cards: readonly CardId[]): Wording[] {
  const seen = cards.filter((card) => card !== faceDown).map(cardLabel);
  const unseen = cards.length - seen.length;
  return unseen > 0 ? [...seen, { en: `${unseen} unseen`, zh: `${unseen} 张未知` }] : seen;
}

function delayedLabel({ card, as }: Delayed): Wording {
  const [{ en, zh }, { name }] = [cardLabel(card), ruleOf(as)];
  return cardOf(card).name === as
    ? { en, zh }
    : { en: `${en} as ${name.en}`, zh: `${zh}当【${name.zh}】` };
}

/** Nothing, for a zone that is empty. */
function zone(en: string, zh: string, cards: readonly Wording[]): Wording[] {
  const list = joined(cards, { en: ", ", zh: "、" });
  return cards.length > 0 ? [{ en: `${en}: ${list.en}`, zh: `${zh}：${list.zh}` }] : [];
}

const dot = { en: " · ", zh: " · " };

function seatLine(player: PlayerState): Wording {
  const { seat, identity, general, hp, maxHp, alive, hand, equipment, judgement } = player;
  const parts = [
    { en: `Seat ${seat}`, zh: `${seat}号` },
    ...(general ? [generalName(general)] : []),
    ...(identity ? [identityNames[identity]] : []),
    alive ? { en: `${hp}/${maxHp} HP`, zh: `体力 ${hp}/${maxHp}` } : { en: "dead", zh: "阵亡" },
    ...zone("hand", "手牌", labels(hand)),
    ...zone("equipment", "装备", labels(equipment)),
    ...zone("judgement area", "判定区", judgement.map(delayedLabel)),
  ];
  return joined(parts, dot);
}

export function tableLines({ players, pile, discard, turn, phase }: State): Wording[] {
  const { en, zh } = phaseNames[phase];
  const heading =
    turn > 0
      ? { en: `The table, in seat ${turn}'s ${en}:`, zh: `${turn}号${zh}的局面：` }
      : { en: "The table:", zh: "局面：" };
  const piles = [
    { en: `Pile: ${pile.length}`, zh: `牌堆 ${pile.length} 张` },
    ...zone("discards", "弃牌堆", labels(discard)),
  ];
  const rows = [...players.map(seatLine), joined(piles, dot)];
  return [heading, ...rows.map((row) => ({ en: `  ${row.en}`, zh: `  ${row.zh}` }))];
}
