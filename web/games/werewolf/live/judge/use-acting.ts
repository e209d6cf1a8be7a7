import { useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { useRoom } from "../../../../features/room/session.ts";
import { useLiveMatch } from "../use-live-match.ts";

/** The seats for which the judge's next tap answers. */
export interface Acting {
  readonly seats: readonly Seat[];
  /** Those who have yet to answer, counting answers on their way. */
  readonly awaited: readonly Seat[];
  /** Whether several seats are being asked the same thing. */
  readonly many: boolean;
  toggle(seat: Seat): void;
  choose(seats: readonly Seat[] | null): void;
}

/** Unless the judge picks others, they are those with no phone: one by one, or at night all at once. */
export function useActing(): Acting {
  const { room } = useRoom();
  const { turn, answerOf } = useLiveMatch();
  const [picked, setPicked] = useState<{ turn?: number; seats: readonly Seat[] } | null>(null);
  const scene = turn?.scene?.type;
  const asOne = scene === "cards" || scene === "call";
  const many = asOne || scene === "stand" || scene === "vote";
  const awaited = turn?.waitingFor.filter((seat) => answerOf(seat) === null) ?? [];
  const phoneless = awaited.filter((seat) => room.seats[seat - 1]?.holder === "judge");
  const own = picked?.turn === turn?.n ? (picked?.seats ?? []) : [];
  const choose = (seats: readonly Seat[] | null): void => {
    setPicked(seats && { turn: turn?.n, seats });
  };
  return {
    seats: own.length > 0 ? own : phoneless.slice(0, asOne ? undefined : 1),
    awaited,
    many,
    choose,
    toggle(seat) {
      if (own.includes(seat)) choose(own.filter((other) => other !== seat));
      else choose(many ? [...own, seat].sort((one, other) => one - other) : [seat]);
    },
  };
}
