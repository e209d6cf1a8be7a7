import type { Db } from "../../../../db/connection.ts";
import { rescore } from "../../../league/points/rescore.ts";
import {
  type FoundSeason,
  findSeason,
  foldSeasonName,
  type SeasonName,
} from "../../../league/seasons/by-name.ts";
import { fault } from "../../fault.ts";
import type { ExistingMatch } from "../existing-matches.ts";
import { spreadsheetLimits } from "../limits.ts";
import type { SpreadsheetMatch } from "../read/match.ts";

/** A season that a table's matches go to. */
export interface TargetSeason extends SeasonName {
  /** Undefined until it is made. */
  readonly found: FoundSeason | undefined;
}

/** Fupan's own export says so of a match that is in no season. Any other table has just left it out. */
export function isSeasonless({ season, competition, exportedFrom }: SpreadsheetMatch): boolean {
  return season === null && competition === null && exportedFrom === null;
}

/** Finds each match's season, and each season once. */
export class TargetSeasons {
  private readonly known = new Map<string, TargetSeason>();
  private readonly firstYear: string;

  constructor(
    private readonly db: Db,
    private readonly clubId: string,
    matches: readonly SpreadsheetMatch[],
    /** For the rows that name no season. */
    private readonly chosen?: string,
  ) {
    const [first] = matches.flatMap(({ playedOn }) => playedOn ?? []).sort();
    this.firstYear = (first ?? new Date().toISOString()).slice(0, 4);
  }

  /** A season that is there has its points brought up to date, so that a table's can be compared. */
  async of(match: SpreadsheetMatch, existing?: ExistingMatch): Promise<TargetSeason | undefined> {
    const named = this.nameFor(match, existing);
    if (!named) return undefined;
    const key = `${named.game}\n${foldSeasonName(named)}`;
    const known = this.known.get(key);
    if (known) return known;
    if (this.known.size >= spreadsheetLimits.seasons) {
      const { seasons } = spreadsheetLimits;
      const en = `A table may name up to ${seasons} seasons. Check its column of seasons.`;
      const zh = `一份表格最多包含 ${seasons} 个赛季，请检查“赛季”一列。`;
      throw fault(undefined, "too-many-seasons", en, zh);
    }
    const target = { ...named, found: await findSeason(this.db, this.clubId, named) };
    if (target.found) await rescore(this.db, target.found.id);
    this.known.set(key, target);
    return target;
  }

  private nameFor(match: SpreadsheetMatch, existing?: ExistingMatch): SeasonName | null {
    const { competition, season } = match;
    const game = match.game.id;
    const placing = existing?.placing;
    if (season) return { game, competition, name: season };
    if (!competition && !isSeasonless(match)) return null;
    if (placing) return { game, competition: placing.competition, name: placing.season };
    if (this.chosen) return { game, competition, name: this.chosen };
    return { game, competition: null, name: competition ?? this.firstYear };
  }
}
