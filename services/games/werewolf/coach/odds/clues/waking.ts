import type { Seat } from "../../../../../engine/contract.ts";
import type { News } from "../../../roles/call.ts";
import { roleAt } from "../../../roles/index.ts";
import { findingOf } from "../../../roles/role.ts";
import { findCall, hasKnife, nightOrder } from "../../../rules/night/calls.ts";
import { active, allSeats, cardAt, groupAt, isWolf, living } from "../../../rules/seats.ts";
import { hasRoleWith, skillsOn } from "../board-skills.ts";
import type { SeenRound } from "../rounds.ts";
import type { Clue } from "./clue.ts";
import {
  beforeDq,
  type ClueReader,
  holding,
  inPack,
  isPowerless,
  not,
  type SeatTest,
} from "./reader.ts";

// What a seat learns from who wakes with it, and from what it is told.

const inherits: SeatTest = (probe, seat) => {
  return roleAt(probe, seat)?.inherits !== undefined && isWolf(probe, seat);
};

/** Whether the viewer passes the test in every form that its own card may have. */
function isSurely(read: ClueReader, viewer: Seat, test: SeatTest): boolean {
  return !read.cards(viewer, not(test)).roles.includes(read.forms.known.roles[viewer] ?? "");
}

/** One who is not of the pack is woken for the knife only once the pack is out. */
export function wokenForKnife(read: ClueReader, viewer: Seat): Clue[] {
  if (hasRoleWith(read.state, "givesKnife") || !isSurely(read, viewer, not(inPack))) return [];
  return [read.each(active(read.state), not(inPack))];
}

/** Those who wake for the knife see each other, and so who does not wake. */
export function knifeHolders(read: ClueReader, viewer: Seat, awake: readonly Seat[]): Clue[] {
  const asleep = active(read.state).filter((seat) => !awake.includes(seat));
  const outside = read.each(asleep, not(inPack));
  if (hasRoleWith(read.state, "givesKnife")) return [outside];
  if (isSurely(read, viewer, inPack)) return [outside, read.each(awake, inPack)];
  if (!isSurely(read, viewer, (probe, seat) => inherits(probe, seat) && !inPack(probe, seat)))
    return [outside];
  return [outside, read.each(awake, inherits), read.each(asleep, not(inherits))];
}

/** A wolf outside the pack who is not woken for the knife knows that the pack lives. */
export function leftAsleep(read: ClueReader, viewer: Seat, round: SeenRound): Clue[] {
  const order = nightOrder(read.state);
  const place = order.findIndex(hasKnife);
  const isPast = round.dawn || order.slice(place).some(({ id }) => round.woke.has(id));
  if (!isPast || round.woke.has(order[place]?.id ?? "")) return [];
  if (!active(read.state).includes(viewer) || !isSurely(read, viewer, inherits)) return [];
  // One who was disqualified tonight may have been there for the call.
  const atNightfall = living(round.nightfall);
  return [read.some(atNightfall, inPack)];
}

/** The pack's call tells one who has blocked a seat whether it is a wolf. */
export function packBlocked(read: ClueReader, viewer: Seat, isBlocked: boolean): Clue[] {
  const { state } = read;
  const blockers = skillsOn(state).filter(({ skill }) => skill.blocks);
  const own = state.acts.findLast(({ skill, round }) => {
    return round === state.round && blockers.some((each) => each.skill.id === skill);
  });
  if (!own || own.targets || state.round === 1 || blockers.length > 1) return [];
  if (!isSurely(read, viewer, not(isPowerless))) return [];
  return [read.each([own.target], isBlocked ? isWolf : not(isWolf))];
}

function company(
  read: ClueReader,
  viewer: Seat,
  { role, seats }: Extract<News, { about: "company" }>,
  atNightfall: readonly Seat[],
): Clue[] {
  const shows = findCall(read.state, role)?.skills.find(({ odds }) => odds.company)?.odds.company;
  const has = beforeDq(holding(role));
  if (shows === "among") return [read.some([viewer, ...seats], has)];
  if (shows === "alive") return [read.some(atNightfall, has)];
  if (shows !== "apart") return [];
  const earlier = read.state.told.findLast(
    ({ news }) => news.about === "company" && news.role === role,
  )?.news;
  const hasGrown =
    earlier?.about !== "company" || seats.some((seat) => !earlier.seats.includes(seat));
  return [
    read.each([viewer, ...seats], not(has)),
    ...(hasGrown ? [read.some(atNightfall, has)] : []),
  ];
}

export function newsClues(
  read: ClueReader,
  viewer: Seat,
  news: News,
  atNightfall: readonly Seat[],
): Clue[] {
  if (news.about === "company") return company(read, viewer, news, atNightfall);
  if (news.about === "grave") {
    return [
      read.each([news.seat], (probe, seat) => findingOf(groupAt(probe, seat)) === news.finding),
    ];
  }
  if (news.about !== "pack") return [];
  const others = allSeats(read.state).filter((seat) => seat !== viewer);
  return [
    read.each(others, (probe, seat) => {
      const shown = news.holdings.find((held) => held.seat === seat);
      return shown ? cardAt(probe, seat)?.role === shown.role : !inPack(probe, seat);
    }),
  ];
}
