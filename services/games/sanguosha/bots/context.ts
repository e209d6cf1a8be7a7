import type { Bot } from "../../../engine/bots/bot.ts";
import type { Seat } from "../../../engine/contract.ts";
import type { Dice } from "../../../engine/dice.ts";
import { abilitiesOf } from "../rules/abilities.ts";
import type { Choice } from "../rules/choice.ts";
import type { Command } from "../rules/commands.ts";
import { type CardId, type CardName, cardOf } from "../rules/deck.ts";
import type { Fact } from "../rules/facts.ts";
import type { Prompt } from "../rules/prompts.ts";
import { othersOf, playerAt } from "../rules/seats.ts";
import type { PlayerState, State } from "../rules/state.ts";
import { attitudes } from "./attitude.ts";

export type SanguoshaBot = Bot<State, Command, Fact, Prompt>;

/** A choice as it is taken. `targets` leaves out those that the choice has fixed. */
export interface BotMove {
  readonly choice: Choice;
  readonly cards?: readonly CardId[];
  readonly targets?: readonly Seat[];
}

/** How to take a choice, or null to leave it. */
export type Tactic = (bot: BotContext, choice: Choice) => BotMove | null;

/** What a bot makes of the table, for one answer. It remembers nothing, so it can take any seat. */
export class BotContext {
  readonly me: PlayerState;
  private attitudes: ReadonlyMap<Seat, number> | undefined;

  constructor(
    readonly knowledge: State,
    readonly seat: Seat,
    readonly dice: Dice,
  ) {
    this.me = playerAt(knowledge, seat);
  }

  at(seat: Seat): PlayerState {
    return playerAt(this.knowledge, seat);
  }

  others(): Seat[] {
    return othersOf(this.knowledge, this.seat);
  }

  /** How much it wants this seat to live: about 1 for a friend, and -1 for a foe. */
  attitudeTo(seat: Seat): number {
    this.attitudes ??= attitudes(this.knowledge, this.seat);
    return this.attitudes.get(seat) ?? 0;
  }

  isFriend(seat: Seat | null): boolean {
    return seat !== null && this.attitudeTo(seat) > 0.4;
  }

  isFoe(seat: Seat | null): boolean {
    return seat !== null && this.attitudeTo(seat) < -0.15;
  }

  /** Whether the seat has this skill, or this piece equipped. */
  has(ability: string, seat: Seat = this.seat): boolean {
    return abilitiesOf(this.knowledge, seat).some(({ id }) => id === ability);
  }

  holds(name: CardName): number {
    return this.me.hand.filter((card) => cardOf(card).name === name).length;
  }

  /** How many cards it would have to discard, were its turn to end now. */
  surplus(): number {
    return this.me.hand.length - this.me.hp;
  }
}

/** The item with the highest score, if any scores above 0. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | null {
  let found: Item | null = null;
  let highest = 0;
  for (const item of items) {
    const scored = score(item);
    if (scored > highest) [found, highest] = [item, scored];
  }
  return found;
}
