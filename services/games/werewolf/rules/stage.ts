import type { Seat } from "../../../engine/contract.ts";
import type { RoleId } from "../roles/role.ts";

export type Poll = "election" | "exile";

/** Towards higher seat numbers (顺序), or lower ones (逆序). */
export const directions = ["up", "down"] as const;
export type SpeakingDirection = (typeof directions)[number];

/** `revote` is the speech of one who has made a vote void. */
export type SpeechTopic =
  "election" | "election-runoff" | "day" | "exile-runoff" | "last-words" | "revote" | "debate";

export interface Speeches {
  readonly name: "speeches";
  readonly topic: SpeechTopic;
  /** The tied, or the dead. Null when the topic itself says who speaks. */
  readonly among: readonly Seat[] | null;
  /** Null until it is chosen. A record may do without one. */
  readonly order: readonly Seat[] | null;
  /** The last has the floor. */
  readonly spoken: readonly Seat[];
}

export interface Voting {
  readonly name: "vote";
  readonly poll: Poll;
  /** Null but in a runoff. */
  readonly tied: readonly Seat[] | null;
}

export type RoundStage =
  | { readonly name: "set-up" }
  | { readonly name: "roles" }
  /** The day is over, or the cards are dealt: night falls next. */
  | { readonly name: "dusk" }
  /** How the night looks with one's eyes closed. */
  | { readonly name: "night" }
  /** With `before`, the role wakes only to be identified, ahead of that call. */
  | {
      readonly name: "call";
      readonly role: RoleId;
      readonly part?: string;
      readonly before?: string;
    }
  /** Every role has been called: dawn is next. */
  | { readonly name: "daybreak" }
  | { readonly name: "stand" }
  | Speeches
  | Voting
  /** The day's first ballots are on show, and nobody has been named as leaving. */
  | { readonly name: "ballots" }
  /** In place of the vote. */
  | { readonly name: "accusation"; readonly seat: Seat }
  | { readonly name: "over" };

export type Interlude =
  /** The pause for death skills. It comes for every death, so that it betrays no role. */
  | { readonly name: "aftermath"; readonly seats: readonly Seat[] }
  | { readonly name: "badge"; readonly holder: Seat }
  | { readonly name: "debate-vote"; readonly seat: Seat; readonly target: Seat }
  | Speeches;

interface Staged {
  readonly stage: RoundStage;
  readonly interlude: Interlude | null;
}

/** What the table is doing right now. */
export function current({ stage, interlude }: Staged): RoundStage | Interlude {
  return interlude ?? stage;
}

export function isNight({ stage }: Staged): boolean {
  return stage.name === "night" || stage.name === "call" || stage.name === "daybreak";
}

export function speechesOn(topic: SpeechTopic, among: readonly Seat[] | null = null): Speeches {
  return { name: "speeches", topic, among, order: null, spoken: [] };
}

/** A role's own call goes by the role's id, and a further part of it by such as `cupid/lovers`. */
export function callId({ role, part }: { readonly role: RoleId; readonly part?: string }): string {
  return part === undefined ? role : `${role}/${part}`;
}
