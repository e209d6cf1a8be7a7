import type { Seat } from "../../../engine/contract.ts";
import { type Identity, identityCards } from "../rules/options.ts";
import type { Deed, State } from "../rules/state.ts";

/** How likely a seat is to hold each identity. */
export type IdentityOdds = Record<Identity, number>;

/** How much a card or skill helps the seat that it is aimed at. What hits everyone says nothing. */
const kindness = new Map<string | null, number>([
  ["slash", -1],
  ["duel", -1],
  ["indulgence", -1.2],
  ["sabotage", -0.6],
  ["stealing", -0.6],
  ["borrowed-weapon", -0.3],
  ["raid", -0.5],
  ["deception", -1],
  ["redirect", -0.5],
  ["sow-discord", -0.6],
  ["benevolence", 1],
  ["medicine", 1.2],
  ["marriage", 1],
]);

const helpfulTricks: readonly (string | null)[] = [
  "something-from-nothing",
  "peach-garden",
  "harvest",
];

export function isHelpfulTrick(trick: string | null): boolean {
  return helpfulTricks.includes(trick);
}

function kindnessOf({ kind, what }: Deed): number {
  if (kind === "use" || kind === "skill") return kindness.get(what) ?? 0;
  if (kind === "cancel") return isHelpfulTrick(what) ? -1 : 1;
  if (kind === "restore") return isHelpfulTrick(what) ? 1 : -1;
  return kind === "rescue" ? 2 : 0;
}

const knownLoyalty: IdentityOdds = { lord: 1, minister: 0.7, outlaw: -0.7, usurper: 0 };

/** Nobody is ever beyond doubt. */
const strongestLeaning = 4;

/** By seat: how far its deeds favour the Lord's side. Harming his enemies counts as helping him. */
function leanings({ players, deeds }: State): Float64Array {
  const leaning = new Float64Array(players.length);
  const known = players.map(({ identity }) => identity && knownLoyalty[identity]);
  for (const deed of deeds) {
    const help = kindnessOf(deed);
    if (help === 0 || deed.by === null) continue;
    const loyalty = known[deed.on - 1] ?? (leaning[deed.on - 1] ?? 0) / 6;
    const sum = (leaning[deed.by - 1] ?? 0) + help * loyalty;
    leaning[deed.by - 1] = Math.max(-strongestLeaning, Math.min(strongestLeaning, sum));
  }
  return leaning;
}

/** How many of each identity are still face down, for this viewer. */
function unseenCounts({ players, options }: State): IdentityOdds {
  const counts = { lord: 0, minister: 0, outlaw: 0, usurper: 0 };
  for (const identity of identityCards(players.length, options)) counts[identity]++;
  for (const { identity } of players) if (identity) counts[identity]--;
  return counts;
}

/** Scales the odds, by identity and then by seat, until they add up to the cards that are left. */
function fit(hidden: readonly IdentityOdds[], counts: IdentityOdds): void {
  for (let pass = 0; pass < 6; pass++) {
    const sum = { minister: 0, outlaw: 0, usurper: 0 };
    for (const odds of hidden) {
      sum.minister += odds.minister;
      sum.outlaw += odds.outlaw;
      sum.usurper += odds.usurper;
    }
    for (const odds of hidden) {
      const minister = counts.minister && (odds.minister * counts.minister) / sum.minister;
      const outlaw = counts.outlaw && (odds.outlaw * counts.outlaw) / sum.outlaw;
      const usurper = counts.usurper && (odds.usurper * counts.usurper) / sum.usurper;
      const whole = minister + outlaw + usurper;
      odds.minister = minister / whole;
      odds.outlaw = outlaw / whole;
      odds.usurper = usurper / whole;
    }
  }
}

/** Who is what, from all that one seat has seen. */
export function suspicions(knowledge: State): Map<Seat, IdentityOdds> {
  const leaning = leanings(knowledge);
  const bySeat = new Map<Seat, IdentityOdds>();
  const hidden: IdentityOdds[] = [];
  for (const { seat, identity } of knowledge.players) {
    const odds = { lord: 0, minister: 0, outlaw: 0, usurper: 0 };
    bySeat.set(seat, odds);
    if (identity) {
      odds[identity] = 1;
      continue;
    }
    // A Usurper passes for a lukewarm Minister.
    const loyalty = Math.exp(leaning[seat - 1] ?? 0);
    odds.minister = loyalty;
    odds.usurper = Math.sqrt(loyalty);
    odds.outlaw = 1 / loyalty;
    hidden.push(odds);
  }
  fit(hidden, unseenCounts(knowledge));
  return bySeat;
}
