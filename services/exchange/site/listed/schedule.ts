import type { Evening, Schedule } from "../../../league/match-days/replies.ts";
import { type Fields, plain, withheld } from "../listing.ts";
import { named, seasonHead } from "./season.ts";
import { standingsRow } from "./standings.ts";

export const schedule: Fields<Schedule> = {
  days: {
    ...plain("id", "game", "playedOn", "within", "title", "place", "startsAt", "over"),
    fixture: plain("seasonId", "stageId", "groupId"),
    hours: plain("start", "end", "zone"),
    due: named,
    present: withheld(0),
    tables: withheld(0),
    running: withheld(0),
    yours: withheld([]),
  },
  more: true,
};

export const evening: Fields<Evening> = {
  season: seasonHead,
  date: true,
  matches: {
    ...plain("id", "state"),
    seats: { ...plain("seat", "won", "points", "mvp", "svp", "scapegoat"), player: named },
  },
  players: standingsRow,
  teams: standingsRow,
};
