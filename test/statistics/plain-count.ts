import { makeBoardKey } from "../../services/games/werewolf/rules/board.ts";
import type { Match } from "../games/werewolf/support/match.ts";
import { countPlays } from "./plain-plays.ts";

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
  const cards = holdings.map(({ seat, role }) => {
    const { group } = board.find((card) => card.role === role);
    return { seat, role, group, camp: group === "wolf" ? "wolves" : "good" };
  });
  const seats = cards.map((card) => {
    const { seat } = card;
    const model = all("acted").find(({ act }) => act.skill === "model" && act.seats.includes(seat));
    const side = cards.find((each) => each.seat === (model?.act.target ?? seat)).camp;
    return { ...card, side, won: ending.winners.includes(seat) };
  });
  const at = (seat) => seats.find((each) => each.seat === seat);
  const use = (skill) => {
    const index = facts.findIndex((fact) => fact.type === "acted" && fact.act.skill === skill);
    if (index < 0) return null;
    const night = facts.slice(0, index).filter(({ type }) => type === "night-fell").length;
    return { night, target: at(facts[index].act.target) };
  };
  const sheriff = at(all("elected")[0]?.seat);
  const lost = all("no-badge")[0]?.why;
  return { all, board, ending, seats, at, use, sheriff, lost, held: Boolean(sheriff || lost) };
}

function countSeats({ all, seats, sheriff, held }, mine, add) {
  const dead = all("died").flatMap(({ fates }) => fates.map(({ seat }) => seat));
  const exiles = all("voted").flatMap(({ vote }) => (vote.poll === "exile" ? vote.ballots : []));
  for (const { seat, role, side, won } of seats.filter(({ seat }) => mine(seat))) {
    const stood = all("stood").some((fact) => fact.seats.includes(seat));
    const withdrew = all("withdrew").some((fact) => fact.seat === seat);
    const ofSeat = {
      won,
      survived: !dead.includes(seat),
      ...(held && { stood }),
      ...(held && stood && { withdrew, elected: sheriff?.seat === seat }),
    };
    const bySide = { [side === "good" ? "wonAsGood" : "wonAsWolf"]: won };
    add("overall", null, { ...ofSeat, ...bySide });
    add("roles", role, ofSeat);
    add("sides", side, ofSeat);
    add("seats", seat, { won, ...bySide });
    for (const { voter, target } of exiles) {
      if (voter !== seat || side !== "good" || target === null) continue;
      const onWolf = seats.some((each) => each.seat === target && each.camp === "wolves");
      add("overall", null, { ballotsOnWolves: onWolf });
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
    if (sheriff) add("sheriffs", null, { wolf: sheriff.camp === "wolves", won: sheriff.won });
  }
  for (const { handover } of all("badge-moved")) {
    if (handover.ruled || !mine(handover.from)) continue;
    const heir = at(handover.to)?.group;
    add("handovers", at(handover.from).camp, {
      toGod: heir === "god",
      toVillager: heir === "villager",
      toWolf: heir === "wolf",
      torn: !heir,
    });
  }
}

function countPotions({ use }, { won }, add) {
  const used = ["antidote", "poison"].filter(use);
  add("potionPairs", used.length === 2 ? "both" : (used[0] ?? "neither"), { share: true, won });
  for (const potion of ["antidote", "poison"]) {
    const { night, target } = use(potion) ?? {};
    add("potions", potion, {
      used: !!night,
      unused: !night,
      [night ? "wonUsed" : "wonUnused"]: won,
    });
    if (!night) continue;
    const onWolf = target.camp === "wolves";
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
    const witch = game.seats.find(({ role }) => role === "witch");
    if (witch && mine(witch.seat)) countPotions(game, witch, add);
  }
  const fractions = [...sums].map(([figure, { count, of }]) => {
    const shared = /^(\w+)\.share:/.exec(figure)?.[1];
    return [figure, `${count}/${shared ? rows.get(shared) : of}`];
  });
  return Object.fromEntries(fractions);
}
