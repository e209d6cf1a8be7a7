import { makeBoardKey } from "../../services/games/werewolf/rules/board.ts";
import type { Match } from "../games/werewolf/support/match.ts";
import { countPlays } from "./plain-plays.ts";
import { cardsAfter, withSides } from "./plain-seats.ts";

// The figures counted again from a match's facts, with no SQL and none of the result rows' code.

export interface Game {
  match: Match;
  playedOn: string | null;
  /** Counts this seat alone. */
  own?: number;
}

function read(match: Match) {
  const facts = match.steps.flatMap((step) => step.facts);
  const all = (type) => facts.filter((fact) => fact.type === type);
  const [{ board }] = all("board-set");
  const [{ ending, holdings }] = all("ended");
  const acts = all("acted").map(({ act }) => act);
  const seats = withSides(cardsAfter(facts, board, holdings), acts).map((seat) => {
    return { ...seat, won: ending.winners.includes(seat.seat) };
  });
  const wasWolf = (seat, fact) => {
    const cards = cardsAfter(facts.slice(0, facts.indexOf(fact)), board, holdings);
    return cards.find((card) => card.seat === seat).group === "wolf";
  };
  const at = (seat) => seats.find((each) => each.seat === seat);
  const use = (skill) => {
    const index = facts.findIndex((fact) => fact.type === "acted" && fact.act.skill === skill);
    if (index < 0) return null;
    const night = facts.slice(0, index).filter(({ type }) => type === "night-fell").length;
    const { target } = facts[index].act;
    return { night, target: at(target), onWolf: wasWolf(target, facts[index]) };
  };
  const sheriff = at(all("elected")[0]?.seat);
  const lost = all("no-badge")[0]?.why;
  return {
    facts,
    all,
    wasWolf,
    board,
    ending,
    seats,
    at,
    use,
    sheriff,
    lost,
    held: Boolean(sheriff || lost),
  };
}

function countSeats({ facts, all, wasWolf, seats, sheriff, held }, mine, add) {
  const dead = all("died").flatMap(({ fates }) => fates.map(({ seat }) => seat));
  const votes = facts.filter(({ type }) => type === "voted" || type === "vote-voided");
  const exiles = votes
    .filter(({ vote }, index) => vote?.poll === "exile" && votes[index + 1]?.type !== "vote-voided")
    .flatMap((fact) => fact.vote.ballots.map((ballot) => ({ ...ballot, fact })));
  for (const { seat, role, side, won } of seats.filter(({ seat }) => mine(seat))) {
    const stood = all("stood").some((fact) => fact.seats.includes(seat));
    const withdrew = all("withdrew").some((fact) => fact.seat === seat);
    const ofSeat = {
      won,
      survived: !dead.includes(seat),
      ...(held && { stood }),
      ...(held && stood && { withdrew, elected: sheriff?.seat === seat }),
    };
    const bySide = { good: { wonAsGood: won }, wolves: { wonAsWolf: won } }[side];
    add("overall", null, { ...ofSeat, ...bySide });
    add("roles", role, ofSeat);
    add("sides", side, ofSeat);
    add("seats", seat, { won, ...bySide });
    for (const { voter, target, fact } of exiles) {
      if (voter !== seat || side !== "good" || target === null) continue;
      add("overall", null, { ballotsOnWolves: wasWolf(target, fact) });
    }
  }
}

function countBadge({ all, at, sheriff, lost }, mine, add, victories) {
  add("elections", null, {
    elected: Boolean(sheriff),
    lost: !sheriff,
    runoff: all("voted").some(({ vote }) => vote.poll === "election" && vote.runoff),
    exploded: lost === "explosion" || all("election-postponed").length > 0,
  });
  if (lost) add("lostBadges", lost, { share: true });
  if (mine(sheriff?.seat)) {
    add("badgeSides", sheriff?.camp ?? "none", { share: true, ...victories });
    if (sheriff) add("sheriffs", null, { wolf: sheriff.group === "wolf", won: sheriff.won });
  }
  for (const { handover } of all("badge-moved")) {
    if (handover.ruled || handover.forced || !mine(handover.from)) continue;
    const heir = at(handover.to)?.group;
    add("handovers", at(handover.from).camp, {
      toGod: heir === "god",
      toVillager: heir === "villager",
      toWolf: heir === "wolf",
      toThird: heir === "third",
      torn: !heir,
    });
  }
}

function countPotions({ use }, { won }, add) {
  const used = ["antidote", "poison"].filter(use);
  add("potionPairs", used.length === 2 ? "both" : (used[0] ?? "neither"), { share: true, won });
  for (const potion of ["antidote", "poison"]) {
    const { night, target, onWolf } = use(potion) ?? {};
    add("potions", potion, {
      used: !!night,
      unused: !night,
      [night ? "wonUsed" : "wonUnused"]: won,
    });
    if (!night) continue;
    add("potions", potion, { onWolf, [onWolf ? "wonOnWolf" : "wonOnGood"]: won });
    add(`${potion}Nights`, night, { share: true, onWolf, won });
    add(`${potion}Targets`, target.role, { share: true, won });
  }
}

/** In the form that `fractionsIn` gives. */
export function plainCount(games: readonly Game[]): Record<string, string> {
  const sums = new Map<string, { count: number; of: number }>();
  const rows = new Map<string, number>();
  function add(table, key, hits) {
    rows.set(table, (rows.get(table) ?? 0) + 1);
    for (const [measure, hit] of Object.entries(hits)) {
      const figure = `${table}.${measure}${key === null ? "" : `:${key}`}`;
      const { count, of } = sums.get(figure) ?? { count: 0, of: 0 };
      sums.set(figure, { count: count + Number(hit), of: of + 1 });
    }
  }
  for (const { match, playedOn, own } of games) {
    const game = read(match);
    const mine = (seat) => own === undefined || own === seat;
    const { winner, called } = game.ending;
    const victories = Object.fromEntries(["wolves", "good", "other"].map((w) => [w, w === winner]));
    const withOwn = { ...victories, ...(own && { won: game.at(own).won }) };
    add("outcomes", null, { ...victories, called: called !== null });
    add("boards", makeBoardKey(game.board), withOwn);
    if (playedOn) add("months", playedOn.slice(0, 7), withOwn);
    countSeats(game, mine, add);
    countPlays(game, mine, add);
    if (game.held) countBadge(game, mine, add, victories);
    const witch = game.seats.find(({ card }) => card.role === "witch");
    if (witch && mine(witch.seat)) countPotions(game, witch, add);
  }
  const fractions = [...sums].map(([figure, { count, of }]) => {
    const shared = /^(\w+)\.share:/.exec(figure)?.[1];
    return [figure, `${count}/${shared ? rows.get(shared) : of}`];
  });
  return Object.fromEntries(fractions);
}
