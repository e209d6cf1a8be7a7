import type { Seat } from "../../../engine/contract.ts";
import { noSuchSeat } from "../../../engine/history/refusals.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { ruleOf } from "../packs/standard/cards/index.ts";
import { findGeneral } from "../packs/standard/generals/index.ts";
import { cardLabel } from "../words/names.ts";
import { castFault } from "./cast.ts";
import type { Arranged, CommandOf } from "./commands.ts";
import { type CardId, cardOf, deck } from "./deck.ts";
import type { CardPlace } from "./facts.ts";
import { enlisted, maxHpOf } from "./flows/deal.ts";
import type { Play } from "./flows/play.ts";
import { discards, handAt, moveCards, pile } from "./flows/zones.ts";
import { verdictOf } from "./result/verdict.ts";
import type { State } from "./state.ts";

/** Why no match could stand like this, and which part is at fault: of one seat, or of the table. */
interface Misfit {
  readonly refusal: Refusal;
  readonly seat?: Seat;
  readonly key: string;
}

function misfit(key: string, en: string, zh: string): Misfit {
  return { refusal: refusal("bad-position", en, zh), key };
}

function hasRepeats(items: readonly unknown[]): boolean {
  return new Set(items).size < items.length;
}

function cardsAt({ hand = [], equipment = [], judgement = [] }: Arranged): CardId[] {
  return [...hand, ...equipment, ...judgement.map(({ card }) => card)];
}

/** In the order in which they are laid out. */
function namedCards({ players, discard = [], pile }: CommandOf<"arrange">): CardId[] {
  return [...players.flatMap(cardsAt), ...discard, ...pile];
}

function seatFault(state: State, player: Arranged, seat: Seat): Misfit | null {
  const { identity, general, hp = 0, equipment = [], judgement = [] } = player;
  if (!findGeneral(general)) {
    const en = `There is no general “${general}”.`;
    return {
      refusal: refusal("unknown-general", en, `没有“${general}”这个武将。`),
      key: "general",
    };
  }
  const maxHp = maxHpOf(state, identity, general);
  if (hp > maxHp)
    return misfit(
      "hp",
      `Seat ${seat} has at most ${maxHp} HP.`,
      `${seat}号的体力上限是 ${maxHp}。`,
    );
  const slots = equipment.map((card) => ruleOf(cardOf(card).name).slot);
  if (slots.includes(undefined) || hasRepeats(slots)) {
    const en = `Seat ${seat} can have one weapon, one armour and one mount of each kind equipped.`;
    return misfit("equipment", en, `${seat}号的装备区里，武器、防具和两种坐骑各限一张。`);
  }
  const pending = judgement.map(({ card, as }) => as ?? cardOf(card).name);
  if (pending.some((name) => !ruleOf(name).onJudgementPhase) || hasRepeats(pending)) {
    const en = `Seat ${seat}'s judgement area can hold one of each delayed trick.`;
    return misfit("judgement", en, `${seat}号的判定区里，每种延时锦囊限一张。`);
  }
  return player.dead && cardsAt(player).length > 0
    ? misfit("dead", `Seat ${seat} is dead, and has no cards.`, `${seat}号已阵亡，不能有牌。`)
    : null;
}

export function positionFault(state: State, command: CommandOf<"arrange">): Misfit | null {
  const { players, turn } = command;
  const miscast = castFault(state, players);
  if (miscast) return { refusal: miscast, key: "seats" };
  for (const [index, player] of players.entries()) {
    const fault = seatFault(state, player, index + 1);
    if (fault) return { ...fault, seat: index + 1 };
  }
  const twice = namedCards(command).find((card, index, named) => named.indexOf(card) < index);
  if (twice !== undefined) {
    const { en, zh } = cardLabel(twice);
    return misfit("seats", `${en} is in two places.`, `${zh}出现在两个地方。`);
  }
  if (verdictOf(players.filter(({ dead }) => !dead).map(({ identity }) => identity))) {
    return misfit("seats", "These deaths have ended the match.", "这些阵亡已使对局结束。");
  }
  if (turn > players.length) return { refusal: noSuchSeat(turn), key: "turn" };
  return players[turn - 1]?.dead
    ? misfit("turn", "The dead take no turn.", "阵亡的角色没有回合。")
    : null;
}

function layOut(play: Play, command: CommandOf<"arrange">): void {
  const { players, discard = [], rest = "under" } = command;
  const named = namedCards(command);
  const unnamed = deck.map(({ id }) => id).filter((id) => !named.includes(id));
  const others = rest === "under" ? unnamed : [];
  play.add({ type: "stacked", cards: [...named, ...others] });
  for (const [index, { hand = [], equipment = [], judgement = [] }] of players.entries()) {
    const seat = index + 1;
    moveCards(play, hand, pile, handAt(seat), "deal");
    moveCards(play, equipment, pile, { zone: "equipment", seat }, "deal");
    for (const { card, as = cardOf(card).name } of judgement) {
      const to: CardPlace = { zone: "judgement", seat };
      play.add({ type: "moved", cards: [card], from: pile, to, why: "deal", as });
    }
  }
  moveCards(play, discard, pile, discards, "deal");
}

/** A position that a file gives, in place of a deal. */
export function arrange(play: Play, command: CommandOf<"arrange">): Refusal | null {
  const { players, turn, phase } = command;
  const misfit = positionFault(play.state, command);
  if (misfit) return misfit.refusal;
  const holdings = players.map(({ identity }, index) => ({ seat: index + 1, identity }));
  play.add({ type: "identified", holdings });
  const generals = players.map(({ general, hp, dead }, index) => {
    const whole = enlisted(play.state, index + 1, general);
    return { ...whole, hp: dead ? 0 : (hp ?? whole.hp) };
  });
  play.add({ type: "enlisted", generals });
  layOut(play, command);
  for (const { seat, identity } of holdings) {
    if (players[seat - 1]?.dead) play.add({ type: "died", seat, identity, killer: null });
  }
  play.add({ type: "turn-began", seat: turn, round: 1, phase });
  return null;
}
