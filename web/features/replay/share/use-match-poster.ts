import { useTranslations } from "next-intl";
import { seatsUpTo } from "../../../../services/engine/contract.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import type { Query } from "../../../shared/address/query.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { Poster, PosterSeat, PosterSeats } from "../../../shared/share/poster.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { lineupOf, namesAtTable } from "../../judge/seating/lineup.ts";
import { useEveningCount } from "../../league/match-days/evening/use-evening.ts";
import { seasonName } from "../../league/words.ts";
import type { SharedMatch } from "./read-match.ts";
import { useLeagueParts } from "./use-league-parts.ts";

/** A step of the replay, and a viewer. */
export interface SharedView {
  readonly query: Query;
  /** Such as "Step 12 · Seat 7's view". Empty for the start, with everything in sight. */
  readonly words: string;
  /** Whether the roles and the result are to be kept out of the picture and the text. */
  readonly hidesOutcome: boolean;
}

function sitterAt(match: FullMatch, seat: number): Pick<PosterSeat, "name" | "player"> {
  const player = lineupOf(match.seats, match.players, match.names)[seat - 1];
  return { name: namesAtTable(match)[seat] ?? "", player };
}

/** Who sat where, and nothing of how it went. */
function seatingOf(match: FullMatch): PosterSeats {
  const seats = seatsUpTo(match.seats).map((seat): PosterSeat => {
    return { seat, ...sitterAt(match, seat), tone: "plain", role: "", notes: [], won: false };
  });
  return { kind: "seats", won: "", seats };
}

export function useMatchPoster(view?: SharedView): (shared: SharedMatch) => Promise<Poster> {
  const t = useTranslations();
  const say = useWording();
  const day = useDay();
  const game = useCurrentGame();
  const league = useLeagueParts();
  const eveningCount = useEveningCount();

  function headOf({ match, sheet }: SharedMatch): Pick<Poster, "title" | "subtitle"> {
    const board = say(game.boardName(match.board));
    const bots = match.bots && t("matches.kinds.bots");
    if (sheet?.place) {
      const { season, stage, label, leftOut } = sheet.place;
      const facts = [stage, label ?? match.title, day(sheet.day), board];
      const counts = leftOut
        ? t(`seasons.leftOut.${leftOut}`)
        : sheet.status !== "confirmed" && t("seasons.status.draft");
      return { title: seasonName(season), subtitle: dotted(...facts, bots, counts) };
    }
    const kind = match.kind !== "official" && t(`matches.kinds.${match.kind}`);
    const facts = [match.playedOn && day(match.playedOn), match.title ? board : say(game.name)];
    return { title: match.title || board, subtitle: dotted(...facts, kind, bots) };
  }

  return async (shared) => {
    const { match, sheet, evening } = shared;
    const head = headOf(shared);
    if (view?.hidesOutcome) {
      return { ...head, verdict: { text: view.words, tone: "plain" }, blocks: [seatingOf(match)] };
    }
    const recap = match.over ? (await game.recap.load())(match, say) : null;
    if (!recap) {
      const text = t(match.stopped ? `matches.ended.${match.stopped}` : "matches.running");
      return { ...head, verdict: { text, tone: "plain" }, blocks: [seatingOf(match)] };
    }

    const seats = recap.seats.map((told) => {
      const seat = { ...told, ...sitterAt(match, told.seat) };
      return sheet ? league.scored(sheet, seat) : seat;
    });
    const victory = game.victories[recap.winner];
    const chapters = recap.chapters.filter(({ lines }) => lines.length > 0);
    return {
      ...head,
      verdict: victory && { text: say(victory), tone: game.sideTone(recap.winner), victory: true },
      honours: sheet ? league.honours(sheet, seats) : [],
      blocks: [
        { kind: "seats", won: t("matches.won"), seats },
        ...(evening ? league.tables(evening) : []),
      ],
      footnote: evening ? dotted(t("matchDay.evening.title"), eveningCount(evening)) : undefined,
      more:
        chapters.length > 0 ? { label: t("awards.poster.details"), blocks: chapters } : undefined,
    };
  };
}
