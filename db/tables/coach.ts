import type { Generated } from "kysely";

interface Shared {
  author_id: string;
  audience: string;
  team_id: string | null;
}

interface OnStep {
  match_id: string;
  /** A step's id, which a correction may have removed since. */
  step: string;
  /** What the step was called when this was written, in every language. */
  place: object;
  words: string;
  mark: string | null;
  arrows: object;
}

export interface CoachTables {
  comments: Shared & OnStep & { id: string; created_at: Generated<Date>; edited_at: Date | null };
  studies: Shared & {
    id: string;
    club_id: string;
    title: string;
    description: string;
    created_at: Generated<Date>;
    updated_at: Generated<Date>;
  };
  chapters: OnStep & {
    id: string;
    study_id: string;
    rank: number;
    /** `judge`, `spectator` or a seat's number. */
    viewer: string;
    title: string;
    /** The keys of a puzzle's good answers. Null for a chapter that is no puzzle. */
    best: object | null;
  };
  /** Only the first try is kept. */
  puzzle_answers: { chapter_id: string; account_id: string; choice: string; at: Generated<Date> };
  match_videos: { match_id: string; url: string; timed: boolean; anchors: object; set_by: string };
  /** Derived from the log. Those of a match in `moments_due` are out of date. */
  moments: {
    match_id: string;
    club_id: string;
    n: number;
    step: string;
    kind: string;
    round: number;
    what: string | null;
    by_seats: readonly number[];
    by_group: string | null;
    by_role: string | null;
    on_seat: number | null;
    on_group: string | null;
    on_role: string | null;
    relation: string | null;
  };
  /** A trigger writes it. `ticket` is new each time that the match is queued. */
  moments_due: {
    match_id: string;
    club_id: string;
    ticket: Generated<string>;
    queued_at: Generated<Date>;
  };
  /** Derived from the log, and made again when it is missing. */
  curves: {
    match_id: string;
    /** The method, and the last event to change the match's steps, when the curve was made. */
    basis: string;
    /** Over all its points. */
    playouts: number;
    curve: object;
  };
}
