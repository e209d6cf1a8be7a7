import { noSuchSeat } from "../record/refusals.ts";
import { type Refusal, refusal } from "../refusal.ts";
import { ruleOf } from "./cards/index.ts";
import { castFault } from "./cast.ts";
import type { Arranged, CommandOf } from "./commands.ts";
import { enlisted } from "./deal.ts";
import { type CardId, cardOf, deck } from "./deck.ts";
import type { Place } from "./facts.ts";
import { findGeneral } from "./generals/index.ts";
import type { Play } from "./play.ts";
import { isAlive } from "./seats.ts";
import { verdict } from "./verdict.ts";
import { cardLabel } from "./words/names.ts";
import { discards, handAt, pile, shift } from "./zones.ts";

// A position that a scenario gives, in place of a deal.

function badPosition(en: string, zh: string): Refusal {
  return refusal("bad-position", en, zh);
}

function hasRepeats(items: readonly unknown[]): boolean {
  return new Set(items).size < items.length;
}

function cardsAt({ hand = [], equipment = [], judgement = [] }: Arranged): CardId[] {
  return [...hand, ...equipment, ...judgement.map(({ card }) => card)];
}

function seatFault(player: Arranged, seat: number): Refusal | null {
  const { general, equipment = [], judgement = [] } = player;
  if (!findGeneral(general)) {
    return refusal(
      "unknown-general",
      `There is no general “${general}”.`,
      `没有“${general}”这个武将。`,
    );
  }
  const slots = equipment.map((card) => ruleOf(cardOf(card).name).slot);
  if (slots.includes(undefined) || hasRepeats(slots)) {
    const en = `Seat ${seat} can have one weapon, one armour and one mount of each kind equipped.`;
    return badPosition(en, `${seat}号的装备区里，武器、防具和两种坐骑各限一张。`);
  }
  const pending = judgement.map(({ card, as }) => as ?? cardOf(card).name);
  if (pending.some((name) => !ruleOf(name).befall) || hasRepeats(pending)) {
    const en = `Seat ${seat}'s judgement area can hold one of each delayed trick.`;
    return badPosition(en, `${seat}号的判定区里，每种延时锦囊限一张。`);
  }
  const deadWithCards = player.dead && cardsAt(player).length > 0;
  return deadWithCards
    ? badPosition(`Seat ${seat} is dead, and has no cards.`, `${seat}号已阵亡，不能有牌。`)
    : null;
}

function enlist(play: Play, players: readonly Arranged[]): Refusal | null {
  const generals = players.map(({ general, hp }, index) => {
    const whole = enlisted(play.state, index + 1, general);
    return { ...whole, hp: hp ?? whole.hp };
  });
  play.add({ type: "enlisted", generals });
  const over = generals.find(({ hp, maxHp }) => hp > maxHp);
  if (!over) return null;
  const { seat, maxHp } = over;
  return badPosition(`Seat ${seat} has at most ${maxHp} HP.`, `${seat}号的体力上限是 ${maxHp}。`);
}

function layOut(play: Play, command: CommandOf<"arrange">): Refusal | null {
  const { players, discard = [], rest = "under" } = command;
  const named = [...players.flatMap(cardsAt), ...discard, ...command.pile];
  const twice = named.find((card, index) => named.indexOf(card) < index);
  if (twice !== undefined) {
    const { en, zh } = cardLabel(twice);
    return badPosition(`${en} is in two places.`, `${zh}出现在两个地方。`);
  }
  const others =
    rest === "under" ? deck.map(({ id }) => id).filter((id) => !named.includes(id)) : [];
  play.add({ type: "stacked", cards: [...named, ...others] });
  for (const [index, { hand = [], equipment = [], judgement = [] }] of players.entries()) {
    const seat = index + 1;
    shift(play, hand, pile, handAt(seat), "deal");
    shift(play, equipment, pile, { zone: "equipment", seat }, "deal");
    for (const { card, as = cardOf(card).name } of judgement) {
      const to: Place = { zone: "judgement", seat };
      play.add({ type: "moved", cards: [card], from: pile, to, why: "deal", as });
    }
  }
  shift(play, discard, pile, discards, "deal");
  return null;
}

export function arrange(play: Play, command: CommandOf<"arrange">): Refusal | null {
  const { players, turn, phase } = command;
  const fault =
    castFault(play.state, players) ??
    players.map((player, index) => seatFault(player, index + 1)).find(Boolean);
  if (fault) return fault;
  if (turn > players.length) return noSuchSeat(turn);
  const holdings = players.map(({ identity }, index) => ({ seat: index + 1, identity }));
  play.add({ type: "identified", holdings });
  const misplaced = enlist(play, players) ?? layOut(play, command);
  if (misplaced) return misplaced;
  for (const { seat, identity } of holdings) {
    if (players[seat - 1]?.dead) play.add({ type: "died", seat, identity, killer: null });
  }
  if (verdict(play.state))
    return badPosition("These deaths have ended the match.", "这些阵亡已使对局结束。");
  if (!isAlive(play.state, turn))
    return badPosition("The dead take no turn.", "阵亡的角色没有回合。");
  play.add({ type: "turn-began", seat: turn, round: 1, phase });
  return null;
}
