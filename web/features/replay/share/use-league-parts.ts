import { useTranslations } from "next-intl";
import { type Award, awards } from "../../../../services/engine/awards/appraisal.ts";
import type { AwardSheet } from "../../../../services/league/awards/replies.ts";
import type { Evening } from "../../../../services/league/match-days/replies.ts";
import type {
  PosterHonour,
  PosterRanking,
  PosterSeal,
  PosterSeat,
  RankingRow,
} from "../../../shared/share/poster.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { sealKinds } from "../../../shared/ui/honours.tsx";
import { useAwardWords } from "../../league/awards/words.ts";
import { useEveningBlock } from "../../league/match-days/evening/use-evening.ts";
import { amount } from "../../league/words.ts";

/** The evening's own picture has every row. Beside the teams, fewer players fit. */
const mostRows = { alone: 12, besideTeams: 5 };

/** The cut falls between two ranks, unless all of these rows share the first. */
function topOf(rows: readonly RankingRow[], most: number): RankingRow[] {
  const top = rows.slice(0, most);
  const above = top.filter(({ rank }) => rank !== rows[most]?.rank);
  return above.length > 0 ? above : top;
}

/** What a league adds to a match's poster. */
interface LeagueParts {
  scored(sheet: AwardSheet, seat: PosterSeat): PosterSeat;
  honours(sheet: AwardSheet, seats: readonly PosterSeat[]): PosterHonour[];
  tables(evening: Evening): PosterRanking[];
}

export function useLeagueParts(): LeagueParts {
  const t = useTranslations();
  const { who, reason, penalty } = useAwardWords();
  const eveningBlock = useEveningBlock();
  const sealOf = (award: Award): PosterSeal => {
    return { kind: sealKinds[award], text: t(`seasons.awards.${award}`) };
  };

  return {
    scored({ seats }, told) {
      const own = seats.find(({ seat }) => seat === told.seat);
      if (!own) return told;
      const [award] = own.awards;
      const points = own.points === null ? undefined : amount(own.points);
      const seal = award && sealOf(award);
      return { ...told, player: own.player, team: own.team, points, seal, penalty: penalty(own) };
    },

    honours(sheet, seats) {
      return awards.flatMap((award) => {
        const holder = sheet.seats.find((seat) => seat.awards.includes(award));
        const told = seats.find(({ seat }) => seat === holder?.seat);
        if (!holder || !told) return [];
        const place = [told.name && t("awards.seat", { seat: holder.seat }), told.role];
        return {
          seal: sealOf(award),
          player: holder.player ?? (told.name ? { name: told.name } : who(holder)),
          about: dotted(place.filter(Boolean).join(" "), holder.team?.name),
          reason: reason(sheet, award, holder.seat, { brief: true }),
          points: told.points,
        };
      });
    },

    tables(evening) {
      const kinds = (["teams", "players"] as const).filter((kind) => evening[kind].length > 0);
      // After one match, the players' table is the seats again.
      const isFirst = evening.matches.filter(({ state }) => state === "counted").length < 2;
      return kinds.slice(0, isFirst ? 1 : 2).map((kind, place) => {
        const block = eveningBlock(evening, kind);
        const rows = topOf(block.rows, place === 0 ? mostRows.alone : mostRows.besideTeams);
        const cut =
          rows.length < block.rows.length && t("awards.poster.top", { count: rows.length });
        return { ...block, title: dotted(t(`awards.poster.${kind}`), cut), podium: false, rows };
      });
    },
  };
}
