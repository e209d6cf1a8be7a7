import { type Award, awards, byAward } from "../../../../services/engine/awards/appraisal.ts";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { AwardSeat, AwardSheet } from "../../../../services/league/awards/replies.ts";

/** What the judge has tapped and not yet confirmed. Null leaves an award vacant. */
export type Taps = Partial<Record<Award, Seat | null>>;

/** For each award: no seat if it is vacant, and several if they are tied. */
export type Picks = Readonly<Record<Award, readonly Seat[]>>;

export function isBarred({ bar }: AwardSeat, award: Award): boolean {
  return bar !== null && award !== "scapegoat";
}

/** A tap goes before an earlier choice, and that before a proposal. No seat has two awards. */
export function picksOf(sheet: AwardSheet, taps: Taps): Picks {
  const picks = new Map<Award, readonly Seat[]>();
  function offer(award: Award, seats: readonly Seat[] | undefined): void {
    if (picks.has(award) || !seats) return;
    const taken = [...picks.values()].flatMap((picked) => (picked.length === 1 ? picked : []));
    picks.set(
      award,
      seats.filter((seat) => !taken.includes(seat)),
    );
  }
  const listed = (seat: Seat | null | undefined): Seat[] | undefined => {
    return seat === undefined ? undefined : seat === null ? [] : [seat];
  };
  for (const award of awards) {
    const tapped = sheet.seats.find(({ seat }) => seat === taps[award]);
    if (!tapped || !isBarred(tapped, award)) offer(award, listed(taps[award]));
  }
  for (const award of awards) offer(award, listed(sheet.awards[award].choice?.seat));
  for (const award of awards) offer(award, sheet.awards[award].proposal.seats);
  return byAward((award) => picks.get(award) ?? []);
}

/** The awards as they stand on the server. */
export function heldIn({ seats }: AwardSheet): Picks {
  return byAward((award) => {
    const holder = seats.find((seat) => seat.awards.includes(award));
    return holder ? [holder.seat] : [];
  });
}

function awardOf(picks: Picks, seat: Seat): Award | undefined {
  return awards.find((award) => picks[award].length === 1 && picks[award][0] === seat);
}

/** What a seat's points come to once these picks are confirmed. */
export function pointsWith(seat: AwardSeat, picks: Picks): number | null {
  if (seat.points === null) return null;
  const award = awardOf(picks, seat.seat);
  const without = seat.awards.reduce((sum, held) => sum - seat.awardPoints[held], seat.points);
  return Math.round((without + (award ? seat.awardPoints[award] : 0)) * 1000) / 1000;
}
