import type { Answer, Command } from "../../rules/commands.ts";
import { deck } from "../../rules/deck.ts";
import type { Fact } from "../../rules/facts.ts";
import type { State } from "../../rules/state.ts";

// Cards are written by id here, since the deck has twins that no description tells apart.

function unlessEmpty<Item>(items: readonly Item[] | undefined): readonly Item[] | undefined {
  return items?.length ? items : undefined;
}

function throwsIn(facts: readonly Fact[]): readonly number[] | undefined {
  return unlessEmpty(facts.flatMap((fact) => (fact.type === "thrown" ? fact.throws : [])));
}

/** `following` is what came of the table before anyone was asked anything. */
export function writePosition(
  state: State,
  following: readonly Fact[],
): { seats: object[]; [key: string]: unknown } {
  const { players, pile, discard, turn, phase } = state;
  const held = players.flatMap(({ hand, equipment, judgement }) => [
    ...hand,
    ...equipment,
    ...judgement,
  ]);
  return {
    seats: players.map(({ hp, maxHp, alive, hand, equipment, judgement }) => ({
      hp: alive && hp < maxHp ? hp : undefined,
      dead: alive ? undefined : true,
      hand: unlessEmpty(hand),
      equipment: unlessEmpty(equipment),
      judgement: unlessEmpty(judgement),
    })),
    pile,
    discard: unlessEmpty(discard),
    rest: held.length + pile.length + discard.length < deck.length ? "removed" : undefined,
    turn,
    phase,
    throws: throwsIn(following),
  };
}

function writeAnswer({ seat, as, via, cards, targets }: Answer): Answer {
  return {
    seat,
    as,
    via: via ?? undefined,
    cards: unlessEmpty(cards),
    targets: unlessEmpty(targets),
  };
}

/** In its shortest form, with the throws of the dice that it met. */
export function writeStep(command: Command, facts: readonly Fact[]): Command {
  const throws = throwsIn(facts);
  if (command.type === "deal") return { type: "deal", throws };
  const answers = facts
    .flatMap((fact) => (fact.type === "answered" ? fact.answers : []))
    .map(writeAnswer);
  const [first, second] = answers;
  if (!first) return { type: "pass", throws };
  return second ? { type: "gather", answers, throws } : { type: "choose", ...first, throws };
}
