import type { Seat } from "../../../../engine/contract.ts";
import type { RoleId } from "../../roles/role.ts";
import type { State } from "../../rules/state.ts";
import type { JointEvidence, SeatEvidence } from "../clues.ts";
import type { BotContext } from "../context.ts";
import type { SkillTactics, Tactics } from "../tactics/tactics.ts";

/** How a role upsets the count of the wolves, and what cards and checks are worth. Each is added up. */
export interface Twist {
  /** Wolves beyond the board's wolf cards. A fraction is a chance. */
  readonly wolves?: number;
  /** Wolves who hold a good card, or can show one. */
  readonly goodCards?: number;
  /** Wolves whom a check shows as good, though their cards do not say so. */
  readonly goodChecks?: number;
  /** The odds of a check that is wrong either way. */
  readonly misled?: number;
}

/** What bots know of one role, beyond what it declares. A role needs none of this to be played. */
export interface RoleTactics {
  readonly role: RoleId;

  // For its holder, while it plays for its card's side.
  /** Where it differs from others of its group. */
  readonly plays?: Partial<Tactics>;
  /** By night and by day. A skill that is left out is used by its `aim`. */
  readonly skills?: SkillTactics;

  // For every seat, while the role is on the board.
  /** Skills that it gives to other seats. */
  readonly lends?: SkillTactics;
  /** The seats that a bot must do no harm on its account. */
  spares?(state: State): readonly Seat[];
  /** Whether it has put a bot on a side of its own, with those that it spares. */
  setsApart?(bot: BotContext): boolean;
  twist?(state: State): Twist | null;
  evidence?(state: State): readonly SeatEvidence[];
  jointEvidence?(state: State): readonly JointEvidence[];
}
