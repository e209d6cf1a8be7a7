import type { LedgerEntry, MatchPointsReply } from "../../../league/points/replies.ts";
import { type Fields, onlyListed, plain, withheld } from "../listing.ts";
import { named, wording } from "./season.ts";

const entry: Fields<LedgerEntry> = {
  ...plain("id", "kind", "seat", "stageId", "subject", "points", "at"),
  match: named,
  player: named,
  team: named,
  reason: withheld(null),
  author: withheld(""),
  withdrawal: withheld(null),
};

/** One that was withdrawn is left out, like an undone step. */
export function entries(all: readonly LedgerEntry[]): readonly LedgerEntry[] {
  return all.filter(({ withdrawal }) => !withdrawal).map((each) => onlyListed(each, entry));
}

export const matchRef = plain("id", "stageId", "label", "title", "day");

export const seatTotal = { ...plain("seat", "role", "won", "points"), player: named, team: named };

export const matchPoints: Fields<MatchPointsReply> = {
  game: true,
  placed: {
    ...matchRef,
    ...plain("groupId", "status", "leftOut", "unscored", "seasonId", "changed"),
    confirmation: { by: withheld(null), at: true },
    seats: {
      ...seatTotal,
      ...plain("awards", "given", "standIn"),
      note: withheld(null),
      lines: {
        ...plain(
          "seat",
          "column",
          "points",
          "source",
          "subject",
          "step",
          "round",
          "target",
          "entry",
        ),
        name: wording,
      },
    },
    entries,
  },
};
