import type { Seat } from "../../../engine/contract.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import type { Wording } from "../../../engine/wording.ts";
import type { Bar, Declaration, State } from "../rules/state.ts";

/** What a day skill brings about. */
export interface DayOutcome {
  /** Its user takes the badge. */
  readonly takesBadge?: boolean;
  readonly bars?: readonly Bar[];
  /** The ballots just shown are void. Its user speaks, and all vote afresh. */
  readonly voidsVote?: true;
  /** Its user and this seat speak, and then a secret vote settles who won. */
  readonly debates?: Seat;
  /** This seat's card is shown, it leaves, and night falls. */
  readonly accuses?: Seat;
}

/** Something done once a match, by day, by showing one's card. */
export interface DaySkill {
  readonly id: string;
  readonly name: Wording;
  /** In the day's speeches; as its first ballots are shown; or, perforce, in place of its vote. */
  readonly moment: "speeches" | "ballots" | "accusation";
  /** It names another living seat. */
  readonly namesSeat?: true;
  /** What its user does, with no subject and no full stop. `named` is the seat, in words. */
  describeUse(named: Wording): Wording;
  /** The key of a sheet's day that says that it was used. */
  readonly sheetKey: "voided" | "debate" | "accuse";
  readonly aim: "enemy" | null;
  readonly counts: "hit" | null;
  forbids?(state: State, seat: Seat): Refusal | null;
  outcome(state: State, use: Declaration): DayOutcome;
  /** What follows its debate. */
  settled?(state: State, use: Declaration, won: boolean): DayOutcome;
}
