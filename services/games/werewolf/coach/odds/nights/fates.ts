import { nightFates } from "../../../rules/night/fates.ts";
import { allSeats, isWolf } from "../../../rules/seats.ts";
import type { Fate, State } from "../../../rules/state.ts";
import { memo } from "../memo.ts";

export type FatesOf = (state: State) => readonly Fate[];

/**
 * The game's own resolution of one night, kept by all that it turns on. A card that lies beyond
 * the last seat counts only by what it does, and by being a wolf.
 */
export class NightFates {
  private readonly byTable = new Map<string, Map<string, readonly Fate[]>>();

  constructor(private readonly seats: number) {}

  /** For the states that differ from `start` only in tonight's acts. */
  on(start: State, openings: string): FatesOf {
    const cards = allSeats(start).map((seat) => {
      if (seat > this.seats) return isWolf(start, seat) ? "wolf" : "";
      return `${start.roles[seat] ?? ""}${start.statuses[seat]?.powerless ? "!" : ""},`;
    });
    const known = memo(this.byTable, `${cards.join("")}|${openings}`, () => new Map());
    return (state) => {
      const tonight = state.acts.filter(({ round }) => round === state.round);
      const acts = tonight.map(({ skill, target, seats: [user = 0] }) => {
        return `${skill} ${target} ${user > this.seats ? 0 : user}`;
      });
      return memo(known, acts.join(), () => nightFates(state));
    };
  }
}
