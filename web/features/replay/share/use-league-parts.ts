import { useTranslations } from "next-intl";
import { type Award, awards } from "../../../../services/engine/awards/appraisal.ts";
import type { AwardSheet } from "../../../../services/league/awards/replies.ts";
import type { Evening } from "../../../../services/league/match-days/replies.ts";
import type {
  PosterHonour,
  PosterRanking,
  PosterSeal,
  PosterSeat,
} from "../../../shared/share/poster.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { sealKinds, useAwardWords } from "../../league/awards/words.ts";
import { useEveningBlock, useEveningCount } from "../../league/match-days/evening/use-evening.ts";
import { amount } from "../../league/words.ts";

/** The evening's own picture has every row. Beside the teams, fewer players fit. */
const mostRows = { alone: 12, besideTeams: 3 };

/** What a league adds to a match's poster. */
interface LeagueParts {
  scored(sheet: AwardSheet, seat: PosterSeat): PosterSeat;
  honours(sheet: AwardSheet, seats: readonly PosterSeat[]): PosterHonour[];
  tables(evening: Evening): PosterRanking[];
}

export function useLeagueParts(): LeagueParts {
  const t = useTranslations();
  const { who, reason } = useAwardWords();
  const eveningBlock = useEveningBlock();
  const eveningCount = useEveningCount();
  const sealOf = (award: Award): PosterSeal => {
    return { kind: sealKinds[award], text: t(`seasons.awards.${award}`) };
  };

  return {
    scored({ seats }, told) {
      const own = seats.find(({ seat }) => seat === told.seat);
      if (!own) return told;
      const [award] = own.awards;
      const points = own.points === null ? undefined : amount(own.points);
      return { ...told, player: own.player, team: own.team, points, seal: award && sealOf(award) };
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
      const hasTeams = evening.teams.length > 0;
      const kinds = hasTeams ? (["teams", "players"] as const) : (["players"] as const);
      return kinds.map((kind, place) => {
        const { title, rows, ...block } = eveningBlock(evening, kind);
        const count = place === 0 ? mostRows.alone : mostRows.besideTeams;
        const cut = rows.length > count && t("awards.poster.top", { count });
        const whole = dotted(title, cut, place === 0 && eveningCount(evening));
        return { ...block, title: whole, podium: false, rows: rows.slice(0, count) };
      });
    },
  };
}
