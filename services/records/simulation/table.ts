import type { Seat } from "../../games/contract.ts";
import { type Dice, drawOne } from "../../games/dice.ts";
import type { RoleId } from "../../games/werewolf/roles/role.ts";
import type { State } from "../../games/werewolf/state.ts";
import { groupAt } from "../../games/werewolf/table.ts";

/**
 * The table as the bots weigh it. They do not reason: each choice is a weighted draw, and a good
 * seat's "read" is a somewhat better chance than luck of being right.
 */
export class Table {
  constructor(
    readonly state: State,
    readonly dice: Dice,
  ) {}

  chance(percent: number): boolean {
    return this.dice(100) < percent;
  }

  isWolf(seat: Seat): boolean {
    return groupAt(this.state, seat) === "wolf";
  }

  holds(seat: Seat, role: RoleId): boolean {
    return this.state.roles[seat] === role;
  }

  claimsSeer(seat: Seat): boolean {
    return this.state.claims.some((claim) => claim.kind === "role" && claim.seat === seat);
  }

  /** One of `seats`: one that is `wanted`, where there is any. */
  pick(seats: readonly Seat[], wanted: (seat: Seat) => boolean = () => true): Seat | undefined {
    return drawOne(seats.filter(wanted), this.dice) ?? drawOne(seats, this.dice);
  }

  /** Whom a good seat takes for a wolf, rightly `percent` times in a hundred. */
  suspect(seats: readonly Seat[], percent: number): Seat | undefined {
    const right = this.chance(percent);
    return this.pick(seats, (seat) => this.isWolf(seat) === right);
  }
}
