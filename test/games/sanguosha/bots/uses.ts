import { cardRules } from "../../../../services/games/sanguosha/packs/standard/cards/index.ts";
import { standardGenerals } from "../../../../services/games/sanguosha/packs/standard/generals/index.ts";
import { abilitiesOf } from "../../../../services/games/sanguosha/rules/abilities.ts";
import { distancesFrom } from "../../../../services/games/sanguosha/rules/distance.ts";
import type { Fact, FactOf } from "../../../../services/games/sanguosha/rules/facts.ts";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import { livingFrom } from "../../../../services/games/sanguosha/rules/seats.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";

const has = (state: State, seat: number | null, ability: string) => {
  return seat !== null && abilitiesOf(state, seat).some(({ id }) => id === ability);
};

/** Which cards have been used, and which skills, weapons and armours have made a difference. */
export class Uses {
  private readonly cards = new Set<string>();
  private readonly effects = new Set<string | null>();
  private slashesStarted = 0;
  private lastQuestion = "";

  missing(): string[] {
    const skills = standardGenerals().flatMap((general) => general.skills);
    const arms = cardRules().filter(({ slot }) => slot === "weapon" || slot === "armour");
    return [
      ...cardRules().flatMap(({ id }) => (this.cards.has(id) ? [] : `the card ${id}`)),
      ...[...skills, ...arms].flatMap(({ id }) => (this.effects.has(id) ? [] : id)),
    ];
  }

  /** `state` is the one just before the fact. */
  noteFact(state: State, fact: Fact) {
    if (fact.type === "turn-began") this.slashesStarted = 0;
    if (fact.type === "invoked") this.effects.add(fact.skill);
    if (fact.type === "voided") this.effects.add(fact.by);
    if (fact.type === "healed" && fact.amount === 2) this.effects.add("rescue");
    if (fact.type !== "used" && fact.type !== "played") return;
    if (fact.via) this.effects.add(fact.via);
    else this.cards.add(fact.name);
    if (fact.type === "used") this.noteUse(state, fact);
  }

  /** Some forced skills show only in what a seat is asked, or is not offered. */
  notePrompt(state: State, { seat, question, choices }: ChoosePrompt) {
    if (question.about === "demand" && question.cause === "slash") {
      const asked = `${state.round} ${state.deeds.length} ${seat}`;
      const offersArmour = choices.some(({ via }) => via === "eight-trigrams");
      const isArmoured = has(state, seat, "eight-trigrams");
      if (asked === this.lastQuestion) {
        if (!isArmoured && has(state, question.other, "unmatched")) this.effects.add("unmatched");
      } else if (isArmoured && !offersArmour) this.effects.add("blue-steel-sword");
      this.lastQuestion = asked;
    }
    for (const { as, targets } of choices) {
      const skill = (as === "duel" && "empty-fort") || (as === "indulgence" && "modesty");
      if (!skill) continue;
      const spared = state.players.filter(
        (it) => it.seat !== seat && !targets.from.includes(it.seat),
      );
      if (spared.some((it) => has(state, it.seat, skill))) this.effects.add(skill);
    }
  }

  private noteUse(state: State, { seat, name, targets }: FactOf<"used">) {
    const note = (effect: string, shows: boolean) => {
      if (shows && has(state, seat, effect)) this.effects.add(effect);
    };
    const question = state.asking?.question;
    if (name === "stealing") {
      note("genius", (new Map(distancesFrom(state, seat)).get(targets[0]) ?? 0) > 1);
    }
    if (name !== "slash") return;
    const ring = livingFrom(state, seat);
    const isNeighbour = targets[0] === ring[1] || targets[0] === ring.at(-1);
    note("horsemanship", !isNeighbour && state.players[seat - 1].equipment.length === 0);
    note("sky-halberd", targets.length > 1);
    note("crescent-blade", question?.about === "demand" && question.cause === "crescent-blade");
    if (question?.about !== "play" || ++this.slashesStarted === 1) return;
    note("roar", !has(state, seat, "crossbow"));
    note("crossbow", !has(state, seat, "roar"));
  }
}
