import { Rejection } from "../../../../services/errors/rejection.ts";
import { seenBy } from "../../../../services/exchange/story.ts";
import { makeCard } from "../../../../services/games/sanguosha/formats/cards.ts";
import { readScenario } from "../../../../services/games/sanguosha/formats/scenario/read.ts";
import { findGeneral } from "../../../../services/games/sanguosha/packs/standard/generals/index.ts";
import { cardOf } from "../../../../services/games/sanguosha/rules/deck.ts";
import { evolve } from "../../../../services/games/sanguosha/rules/evolve.ts";
import {
  defaultOptions,
  identities,
  identityCards,
} from "../../../../services/games/sanguosha/rules/options.ts";
import { initialState } from "../../../../services/games/sanguosha/rules/state.ts";

// A shorthand for scenario files. Unless told otherwise there are four plain Generals (Lord, Minister,
// Outlaw, Usurper) in seat 1's Play phase, who accept their optional skills. A bare "slash" is black,
// and so are the cards that lie on the pile unnamed.

/** "cao-cao, 2 hp, slash, ♦ dodge, wears red-hare, awaits lightning" */
function seatOf(identity: string, words = "") {
  const seat = { identity, general: "general", hand: [], equipment: [], judgement: [] };
  for (const word of words.split(", ").filter(Boolean)) {
    if (findGeneral(word)) seat.general = word;
    else if (identities.includes(word)) seat.identity = word;
    else if (word === "dead") seat.dead = true;
    else if (word.endsWith(" hp")) seat.hp = Number.parseInt(word, 10);
    else if (word.startsWith("wears ")) seat.equipment.push(word.slice(6));
    else if (word.startsWith("awaits ")) seat.judgement.push(word.slice(7));
    else seat.hand.push(word);
  }
  return seat;
}

/** "1 slash with dodge + peach via serpent-spear at 2 3", or "2 cancel-all for duel on 3" */
function answerOf(words: string) {
  const [head, ...clauses] = words.split(/ (?=(?:with|via|at|for|on) )/);
  const [seat, use] = head.split(" ");
  const said = Object.fromEntries(clauses.map((clause) => clause.split(/ (.*)/, 2)));
  return {
    seat: Number(seat),
    use,
    via: said.via,
    cards: said.with?.split(" + "),
    targets: said.at?.split(" ").map(Number),
    for: said.for,
    on: said.on && Number(said.on),
  };
}

export function scenarioOf(seats: Record<number, string>, answers: string[] = [], more = {}) {
  const { size = 4, ...rest } = more;
  const dealt = identityCards(size, { ...defaultOptions, ...rest.options });
  return {
    format: "fupan-scenario/1",
    seats: dealt.map((identity, index) => seatOf(identity, seats[index + 1])),
    answers: answers.map(answerOf),
    acceptSkills: true,
    ...rest,
  };
}

const namesOf = (cards) => cards.map((card) => cardOf(card).name);

/** "2 dodge", "2 villain", or for a Cancel All window on seat 3, "window 3". */
function questionName({ question, seats }) {
  if (question.about === "cancel") return `window ${question.target}`;
  return `${seats} ${question.wanted ?? question.cause ?? question.about}`;
}

export function play(seats: Record<number, string>, answers: string[] = [], more = {}) {
  const reading = readScenario(scenarioOf(seats, answers, more));
  const { state, steps } = reading.record;
  const facts = steps.flatMap((step) => step.facts);
  const all = (type: string) => facts.filter((fact) => fact.type === type);
  const at = (seat: number) => state.players[seat - 1];
  const askings = all("asked").map(({ asking }) => asking);
  return {
    state,
    all,
    hp: state.players.map(({ hp }) => hp),
    handSizes: state.players.map(({ hand }) => hand.length),
    hand: (seat: number) => namesOf(at(seat).hand),
    worn: (seat: number) => namesOf(at(seat).equipment),
    awaiting: (seat: number) => at(seat).judgement.map(({ as }) => as),
    discards: namesOf(state.discard),
    /** Every question but those of the Play phase itself. */
    asked: askings.filter(({ question }) => question.about !== "play").map(questionName),
    /** The state in which this question was first put. */
    askedAt(name: string) {
      const index = facts.findIndex(({ asking }) => asking && questionName(asking) === name);
      return facts.slice(0, index + 1).reduce(evolve, initialState);
    },
    judged: all("judged").map(({ cause, card }) => `${cause}: ${makeCard(card)}`),
    skipped: all("phase-skipped").map(({ phase }) => phase),
    deaths: state.deaths.map(({ seat, killer }) => [seat, killer]),
    winners: state.ending && [state.ending.winner, ...state.ending.winners],
    /** The cards that this viewer saw pass into that seat's hand. A face-down one is null. */
    seenToReach(seat: number, viewer) {
      const moves = seenBy(reading, viewer).filter(
        ({ to, why }) => to?.zone === "hand" && to.seat === seat && why !== "deal",
      );
      return moves.flatMap(({ cards }) => cards.map((card) => (card ? cardOf(card).name : null)));
    },
  };
}

/** Why the last answer is refused: "wrong-targets". Any other outcome is an error. */
export function refusal(seats: Record<number, string>, answers: string[], more = {}) {
  try {
    play(seats, answers, more);
  } catch (error) {
    const isOfLast =
      error instanceof Rejection && error.path?.startsWith(`answers[${answers.length - 1}]`);
    if (isOfLast) return error.refusal.code;
    throw error;
  }
  throw new Error("The answers were accepted.");
}
