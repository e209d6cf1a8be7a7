import type { Seat } from "../../../engine/contract.ts";
import type { SkillKind } from "../roles/skill.ts";
import { allSeats, cardAt, deathOf, groupAt, isWolf } from "../rules/seats.ts";
import { skillOf } from "../rules/skills/index.ts";
import { namedBy } from "../rules/skills/uses.ts";
import type { Act, State } from "../rules/state.ts";
import { type CheckReport, claimantsOf, claimsBy, reportsOf, seerCard } from "./claims-heard.ts";
import { certainly, hint, type SeatEvidence } from "./clues.ts";
import type { Doubts } from "./doubts.ts";
import { tacticsOnBoard } from "./roles/index.ts";

/** A good card is not always a good seat's. A seat takes itself for what it has been told. */
function cardsSeen(state: State, { goodCards }: Doubts, own: Seat | null): SeatEvidence[] {
  return allSeats(state).flatMap((seat) => {
    const group = groupAt(state, seat);
    if (group === undefined) return [];
    return group === "wolf" || seat === own
      ? certainly(seat, group === "wolf")
      : hint(seat, goodCards);
  });
}

/** `slip` is the odds of an answer that is simply wrong, and `passing` the share of wolves who pass. */
function checked({ target, finding }: CheckReport, slip: number, passing: number): SeatEvidence {
  if (finding === "wolf") return { seat: target, wolf: 1, good: slip };
  return hint(target, Math.max(slip, passing));
}

/** What it was shown at night. */
function findings(state: State, doubts: Doubts): SeatEvidence[] {
  const checks = state.acts.flatMap(({ skill, target, finding }) => {
    if (finding === null) return [];
    const showsCard = skillOf(skill, state.board).shows === "card";
    const passing = showsCard ? doubts.goodCards : doubts.goodChecks;
    return checked({ target, finding }, doubts.misled, passing);
  });
  const graves = state.told.flatMap(({ news }) => {
    return news.about === "grave" ? certainly(news.seat, news.finding === "wolf") : [];
  });
  return [...checks, ...graves];
}

/** Explosions and duels. A wolf takes the good with him. */
function clashes(state: State): SeatEvidence[] {
  const duels = state.duels.map(({ seat, target }) => {
    return certainly(target, deathOf(state, seat)?.cause !== "duel");
  });
  const deaths = state.deaths.flatMap(({ seat, cause }) => {
    if (cause === "explode") return certainly(seat, true);
    return cause === "taken" ? hint(seat, 0.1) : [];
  });
  return [...duels, ...deaths];
}

/** The pack seldom knifes its own. Of two who die in one night, one was struck by another skill. */
function knives(state: State): SeatEvidence[] {
  const kindOf = ({ skill }: Act): SkillKind => skillOf(skill, state.board).kind;
  const byTheGood = state.acts.filter(({ seats }) => !seats.some((user) => isWolf(state, user)));
  const struck = byTheGood.filter((act) => kindOf(act) === "poison" || kindOf(act) === "kill");
  const saved = byTheGood.filter((act) => kindOf(act) === "antidote");
  const fallen = state.deaths.filter(({ time, seat }) => {
    return time === "night" && !struck.some((act) => namedBy(act).includes(seat));
  });
  const diedAlone = (round: number): boolean => {
    return fallen.filter((death) => death.round === round).length === 1;
  };
  return [
    ...saved.map(({ target }) => hint(target, 0.1)),
    ...fallen.map(({ seat, round }) => hint(seat, diedAlone(round) ? 0.08 : 0.7)),
  ];
}

/** A claim to a god's card is believed, unless more seats have it or claim it than there are cards. */
function godClaims(state: State, { goodCards }: Doubts): SeatEvidence[] {
  const gods = state.board.filter(({ role, group }) => group === "god" && role !== seerCard(state));
  return gods.flatMap(({ role, count }) => {
    const claimed = claimantsOf(state, role);
    if (claimed.length === 0) return [];
    const holders = allSeats(state).filter((seat) => cardAt(state, seat)?.role === role);
    const claimants = claimed.filter((seat) => !holders.includes(seat));
    const free = count - holders.length;
    if (free <= 0) return claimants.map((seat) => hint(seat, 40));
    return claimants.map((seat) => hint(seat, claimants.length > free ? 3 : 0.15 + goodCards));
  });
}

/** What holds whoever the seer is. `own` is the seat that weighs it. */
export function plainEvidence(state: State, doubts: Doubts, own: Seat | null): SeatEvidence[] {
  return [
    ...cardsSeen(state, doubts, own),
    ...findings(state, doubts),
    ...clashes(state),
    ...knives(state),
    ...godClaims(state, doubts),
    ...tacticsOnBoard(state).flatMap(({ evidence }) => evidence?.(state) ?? []),
  ];
}

/** The claimant that a seat last backed, in words or in the election. */
function backedBy(state: State, seat: Seat): Seat | null {
  const ballots = state.votes.findLast(({ poll }) => poll === "election")?.ballots;
  const elected = ballots?.find(({ voter }) => voter === seat)?.target;
  return claimsBy(state, seat, "side").at(-1)?.target ?? elected ?? null;
}

/** What follows if `believed` is the seer, or with null, if the seer has not spoken. */
export function seerEvidence(
  state: State,
  doubts: Doubts,
  claimants: readonly Seat[],
  believed: Seat | null,
): SeatEvidence[] {
  const liars = claimants.filter((seat) => seat !== believed);
  const lies = liars.flatMap((liar) => {
    const accused = reportsOf(state, liar).filter(({ finding }) => finding === "wolf");
    return [
      { seat: liar, wolf: 0.3, good: 0.005 },
      ...accused.map(({ target }) => hint(target, 0.3)),
    ];
  });
  if (believed === null) return lies;
  // People misreport, so even the seer's word is short of certain.
  const slip = Math.max(0.01, doubts.misled);
  const checks = reportsOf(state, believed).map((report) =>
    checked(report, slip, doubts.goodChecks),
  );
  const backing = allSeats(state).flatMap((seat) => {
    const backed = liars.length > 0 && !claimants.includes(seat) ? backedBy(state, seat) : null;
    if (backed === believed) return hint(seat, 0.35);
    return backed !== null && liars.includes(backed) ? hint(seat, 1.65) : [];
  });
  return [hint(believed, doubts.goodCards), ...lies, ...checks, ...backing];
}

/** Wolves vote to exile the good. `suspicion` is how each target looks on the other evidence. */
export function ballotEvidence(state: State, suspicion: (seat: Seat) => number): SeatEvidence[] {
  // One who may still make a vote void judges it by what he thought before it.
  const votes = state.stage.name === "ballots" ? state.votes.slice(0, -1) : state.votes;
  const ballots = votes.flatMap((vote) => (vote.poll === "exile" ? vote.ballots : []));
  return ballots.flatMap(({ voter, target }) => {
    return target === null ? [] : hint(voter, 1.4 - suspicion(target));
  });
}
