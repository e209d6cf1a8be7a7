import { type Dice, shuffle } from "../../../engine/dice.ts";
import {
  Counter,
  type DrawHistory,
  type DrawnSitting,
  type Participant,
  partiesOf,
} from "./participants.ts";

// Who plays, and who sits out. Each is owed a fair share of the seats of every game that they came
// to, less the seats that they had. So a newcomer starts level, and staying away earns nothing.

interface Debts {
  /** To a team, or to a player who has none. */
  readonly parties: Counter;
  /** To a player, among team-mates. */
  readonly players: Counter;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function debtsAfter(sittings: readonly DrawnSitting<Participant | null>[]): Debts {
  const debts = { parties: new Counter(), players: new Counter() };
  for (const { tables, bench } of sittings) {
    const seated = new Set(tables.flat().filter((participant) => participant !== null));
    const parties = [...partiesOf([...seated, ...bench])];
    const claimOf = (members: readonly Participant[]): number =>
      Math.min(members.length, tables.length);
    const share = seated.size / sum(parties.map(([, members]) => claimOf(members)));
    for (const [party, members] of parties) {
      const had = members.filter((member) => seated.has(member)).length;
      debts.parties.add(party, share * claimOf(members) - had);
      for (const member of members) {
        debts.players.add(member.player, had / members.length - Number(seated.has(member)));
      }
    }
  }
  return debts;
}

/** The larger claim first, by the first part in which two differ by more than a rounding error. */
function byClaim(one: readonly number[], other: readonly number[]): number {
  const gaps = one.map((part, index) => (other[index] ?? 0) - part);
  return gaps.find((gap) => Math.abs(gap) > 1e-6) ?? 0;
}

/**
 * Everyone, those with the best claim to a seat first. No team has more seats than there are tables
 * while anyone else waits. After that, what is owed from today comes before the season. A line-up
 * decides who takes a team's seats, and not how many it gets.
 */
export function queueForSeats(
  participants: readonly Participant[],
  tables: number,
  history: DrawHistory,
  dice: Dice,
): Participant[] {
  const debts = [debtsAfter(history.today), debtsAfter([...history.earlier, ...history.today])];
  const ownClaim = ({ player, named = false }: Participant): number[] => {
    return [Number(named), ...debts.map(({ players }) => players.of(player))];
  };
  const claims = [...partiesOf(shuffle(participants, dice))].flatMap(([party, members]) => {
    const inOrder = members.toSorted((one, other) => byClaim(ownClaim(one), ownClaim(other)));
    const wanted = Math.min(members.length, tables);
    return inOrder.map((participant, place) => {
      const owed = debts.map(({ parties }) => parties.of(party) + wanted - place);
      return { participant, claim: [-Math.floor(place / tables), ...owed] };
    });
  });
  return claims
    .sort((one, other) => byClaim(one.claim, other.claim))
    .map(({ participant }) => participant);
}
