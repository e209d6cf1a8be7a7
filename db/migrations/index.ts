import type { Migration } from "kysely";
import * as clubs from "./0001-clubs.ts";
import * as matches from "./0002-matches.ts";
import * as rooms from "./0003-rooms.ts";
import * as boards from "./0004-boards.ts";
import * as seasons from "./0005-seasons.ts";
import * as matchDays from "./0006-match-days.ts";
import * as people from "./0007-people.ts";
import * as ratings from "./0007-ratings.ts";
import * as curves from "./0008-curves.ts";
import * as lessons from "./0009-lessons.ts";
import * as imports from "./0010-imports.ts";
import * as endings from "./0011-endings.ts";
import * as links from "./0012-links.ts";
import * as seats from "./0013-seats.ts";
import * as bots from "./0014-bots.ts";
import * as boardIndex from "./0015-board-index.ts";
import * as projections from "./0016-projections.ts";
import * as rollups from "./0017-rollups.ts";
import * as regulations from "./0018-regulations.ts";
import * as broadcasts from "./0019-broadcasts.ts";
import * as awards from "./0020-awards.ts";
import * as schedule from "./0021-schedule.ts";
import * as finals from "./0022-finals.ts";
import * as ranks from "./0023-ranks.ts";
import * as pictures from "./0024-pictures.ts";

/** Applied in the order of their names. One that has been released is never changed. */
export const migrations: Record<string, Migration> = {
  "0001-clubs": clubs,
  "0002-matches": matches,
  "0003-rooms": rooms,
  "0004-boards": boards,
  "0005-seasons": seasons,
  "0006-match-days": matchDays,
  "0007-people": people,
  "0007-ratings": ratings,
  "0008-curves": curves,
  "0009-lessons": lessons,
  "0010-imports": imports,
  "0011-endings": endings,
  "0012-links": links,
  "0013-seats": seats,
  "0014-bots": bots,
  "0015-board-index": boardIndex,
  "0016-projections": projections,
  "0017-rollups": rollups,
  "0018-regulations": regulations,
  "0019-broadcasts": broadcasts,
  "0020-awards": awards,
  "0021-schedule": schedule,
  "0022-finals": finals,
  "0023-ranks": ranks,
  "0024-pictures": pictures,
};
