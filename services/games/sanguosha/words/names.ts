import type { Seat } from "../../../engine/contract.ts";
import { customName } from "../../../engine/typed-name.ts";
import type { Wording } from "../../../engine/wording.ts";
import { cardRules, ruleOf } from "../packs/standard/cards/index.ts";
import type { Kingdom } from "../packs/standard/generals/general.ts";
import { findGeneral, standardGenerals } from "../packs/standard/generals/index.ts";
import type { Ability } from "../rules/ability.ts";
import { type CardId, cardOf, type Suit } from "../rules/deck.ts";
import type { GeneralId, Phase, State } from "../rules/state.ts";

export const kingdomNames: Record<Kingdom, Wording> = {
  wei: { zh: "魏", en: "Wei" },
  shu: { zh: "蜀", en: "Shu" },
  wu: { zh: "吴", en: "Wu" },
  qun: { zh: "群", en: "Unaligned" },
};

export const phaseNames: Record<Phase, Wording> = {
  start: { zh: "准备阶段", en: "Start phase" },
  judgement: { zh: "判定阶段", en: "Judgement phase" },
  draw: { zh: "摸牌阶段", en: "Draw phase" },
  play: { zh: "出牌阶段", en: "Play phase" },
  discard: { zh: "弃牌阶段", en: "Discard phase" },
  end: { zh: "结束阶段", en: "End phase" },
};

export const suitMarks: Record<Suit, string> = { spade: "♠", heart: "♥", club: "♣", diamond: "♦" };

export const suitNames: Record<Suit, Wording> = {
  spade: { zh: "黑桃", en: "spades" },
  heart: { zh: "红桃", en: "hearts" },
  club: { zh: "梅花", en: "clubs" },
  diamond: { zh: "方块", en: "diamonds" },
};

export function rankMark(rank: number): string {
  return { 1: "A", 11: "J", 12: "Q", 13: "K" }[rank] ?? String(rank);
}

/** Such as `♠7 Slash`. */
export function cardLabel(id: CardId): Wording {
  const { name, suit, rank } = cardOf(id);
  const { zh, en } = ruleOf(name).name;
  const index = suitMarks[suit] + rankMark(rank);
  return { zh: `${index}【${zh}】`, en: `${index} ${en}` };
}

export function generalName(id: GeneralId): Wording {
  const custom = customName(id) ?? id;
  return findGeneral(id)?.name ?? { zh: custom, en: custom };
}

/** The name and the text of a card or a skill. */
export function describe(id: string): Pick<Ability, "name" | "text"> | undefined {
  const skills = standardGenerals().flatMap((general) => general.skills);
  return [...cardRules(), ...skills].find((each) => each.id === id);
}

/** A general's name where it is one of a kind at the table; otherwise with the seat. */
export function seatName({ players }: State, seat: Seat): Wording {
  const general = players[seat - 1]?.general;
  if (!general) return { zh: `${seat}号`, en: `Seat ${seat}` };
  const name = generalName(general);
  const isShared = players.some((other) => other.seat !== seat && other.general === general);
  return isShared ? { zh: `${seat}号${name.zh}`, en: `${name.en} ${seat}` } : name;
}
