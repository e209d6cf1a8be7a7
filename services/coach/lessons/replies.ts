import type { Seat, Viewer } from "../../engine/contract.ts";
import type { Seating } from "../../engine/history/events.ts";
import type { SeenStep } from "../../engine/history/feed.ts";
import type { Annotation } from "../../engine/teaching/annotation.ts";
import type { DilemmaOption } from "../../engine/teaching/teaching.ts";
import type { Texts } from "../../engine/text.ts";
import type { Wording } from "../../engine/wording.ts";
import type { Names, Person } from "../../matches/replies.ts";

// What the routes of comments, studies and videos take and give. Types only, for the pages' sake.

/** `public` is for a study alone, and means whoever may read the club. */
export type Audience = "private" | "team" | "club" | "public";

export interface Sharing {
  readonly audience: Audience;
  /** Given with the audience `team`, and only with it. */
  readonly team: string | null;
}

export interface OwnTeam {
  readonly id: string;
  readonly name: string;
  readonly season: string;
  readonly coaching: boolean;
}

interface Written {
  readonly id: string;
  readonly author: Person;
  readonly audience: Audience;
  readonly team: { readonly id: string; readonly name: string } | null;
  readonly may: { readonly edit: boolean; readonly delete: boolean };
}

export interface CommentDraft extends Annotation, Sharing {
  readonly step: string;
}

export interface Comment extends Written, Annotation {
  readonly step: string;
  /** What the step was called when the comment was saved. */
  readonly place: Wording;
  /** Whether a correction has removed its step. */
  readonly stranded: boolean;
  readonly at: string;
  readonly edited: boolean;
}

export interface StudyDraft extends Sharing {
  readonly title: string;
  readonly description: string;
}

export interface ListedStudy extends Written {
  readonly title: string;
  readonly description: string;
  readonly updatedAt: string;
  readonly chapterCount: number;
  readonly puzzleCount: number;
}

export interface StudyList {
  readonly studies: readonly ListedStudy[];
  readonly total: number;
  readonly page: number;
  readonly pageSize: number;
}

export interface ChapterDraft extends Annotation {
  readonly match: string;
  readonly step: string;
  readonly viewer: Viewer;
  readonly title: string;
  /** Makes it a puzzle for the seat `viewer`: the keys of the good answers. */
  readonly best: readonly string[] | null;
}

export interface Chapter {
  readonly id: string;
  readonly game: string;
  readonly title: string;
  readonly place: Wording;
  readonly viewer: Viewer;
  readonly puzzle: boolean;
  /** Null until the reader has answered. */
  readonly solved: boolean | null;
  /** False while the match is reopened. */
  readonly over: boolean;
  /** Null while the match is reopened, and for a puzzle that the reader has yet to answer. */
  readonly content: ChapterDraft | null;
}

export interface Study extends ListedStudy {
  readonly chapters: readonly Chapter[];
}

export interface Solution extends Annotation {
  readonly match: string;
  readonly step: string;
  /** The keys of the pupil's answer, of what the seat did, and of the good answers. */
  readonly choice: string;
  readonly played: readonly string[];
  readonly best: readonly string[];
}

/** Until `solution`, it holds nothing that the seat did not know. */
export interface Puzzle {
  readonly seat: Seat;
  readonly players: readonly Seating[];
  readonly names: Names;
  readonly sights: readonly SeenStep[];
  readonly texts: Texts;
  readonly question: Wording;
  readonly options: readonly DilemmaOption[];
  readonly solution: Solution | null;
  /** For those who may edit the study: each pupil's first answer. */
  readonly answers: readonly { readonly pupil: Person; readonly choice: string }[] | null;
}

export interface Anchor {
  readonly step: string;
  readonly seconds: number;
}

export interface Video {
  readonly url: string;
  /** Whether the steps were entered as they happened, so that their own times count. */
  readonly timed: boolean;
  readonly anchors: readonly Anchor[];
}

export interface VideoReply {
  readonly video: Video | null;
  readonly mayEdit: boolean;
}
