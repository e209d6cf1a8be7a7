import { dayLimits } from "../limits.ts";
import {
  type Attendee,
  actualSeating,
  type Day,
  hasBegun,
  type PlannedSitting,
  teamOf,
} from "./day.ts";
import { ownSubstitute, substituteSeated, tooManyPlayers } from "./refusals.ts";

function withAttendee(day: Day, player: string, change: Partial<Attendee>): Day {
  const known = day.attendees.find((each) => each.player === player);
  if (!known && day.attendees.length >= dayLimits.players) throw tooManyPlayers();
  const changed = { player, present: false, standsInFor: null, ...known, ...change };
  return { ...day, attendees: [...day.attendees.filter((each) => each !== known), changed] };
}

/** Gives a player's places `to` another, or to nobody, wherever play has not begun. */
function handOver(sitting: PlannedSitting, leaving: string, to: string | null): PlannedSitting {
  const tables = sitting.tables.map((table) => {
    if (table.match) return table;
    return { ...table, seats: table.seats.map((player) => (player === leaving ? to : player)) };
  });
  const seated = tables.flatMap(({ seats }) => seats);
  const waiting = hasBegun(sitting)
    ? sitting.bench
    : sitting.bench.flatMap((player) => (player === leaving ? (to ?? []) : player));
  const bench = [...new Set(waiting)].filter((player) => !seated.includes(player));
  return { ...sitting, tables, bench };
}

function leave(day: Day, player: string, to: string | null): Day {
  const sittings = day.sittings.map((sitting) => handOver(sitting, player, to));
  return { ...withAttendee(day, player, { present: false }), sittings };
}

export function isPresent({ attendees }: Day, player: string): boolean {
  return attendees.some((each) => each.player === player && each.present);
}

export function checkIn(day: Day, players: readonly string[]): Day {
  return players.reduce((now, player) => withAttendee(now, player, { present: true }), day);
}

/** Their seats at the tables to come are left empty. */
export function checkOut(day: Day, players: readonly string[]): Day {
  const present = players.filter((player) => isPresent(day, player));
  return present.reduce((now, player) => leave(now, player, null), day);
}

export function standIn(day: Day, player: string, team: string | null): Day {
  const standsInFor = team === day.roster[player] ? null : team;
  return withAttendee(day, player, { present: true, standsInFor });
}

export function substitute(day: Day, player: string, leaving: string): Day {
  if (player === leaving) throw ownSubstitute("player");
  const clash = day.sittings.findIndex(({ tables }) => {
    const isAwaited = tables.some(({ match, seats }) => !match && seats.includes(leaving));
    const seats = tables.flatMap((table) => [...table.seats, ...actualSeating(day, table).seats]);
    return isAwaited && seats.includes(player);
  });
  if (clash >= 0) throw substituteSeated(clash + 1);
  return leave(standIn(day, player, teamOf(day, leaving)), leaving, player);
}
