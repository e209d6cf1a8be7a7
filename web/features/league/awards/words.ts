import { useTranslations } from "next-intl";
import { type Award, citationOf, worthOf } from "../../../../services/engine/awards/appraisal.ts";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { AwardSeat, AwardSheet } from "../../../../services/league/awards/replies.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { Named } from "../../../shared/people/named.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { signed } from "../words.ts";

interface AwardWords {
  /** The player, or else the seat's number as a name. */
  who(seat: AwardSeat): Named;
  /** Such as "Lives +2.5". Empty where the points are the measure. */
  worth(sheet: AwardSheet, seat: Seat): string;
  /** A DQ, or what fouls took from its points. */
  penalty(seat: AwardSeat): string | undefined;
  /** What speaks for this seat's having the award. A `brief` one has the tie-break only for want of deeds. */
  reason(sheet: AwardSheet, award: Award, seat: Seat, how?: { brief: boolean }): string;
}

export function useAwardWords(): AwardWords {
  const t = useTranslations("awards");
  const say = useWording();
  const worth: AwardWords["worth"] = ({ measure, merits }, seat) => {
    return measure ? `${say(measure)} ${signed(worthOf(merits, seat))}` : "";
  };
  return {
    who: ({ player, seat }) => player ?? { name: t("seat", { seat }) },
    worth,
    penalty({ bar, fouls }) {
      if (bar === "disqualified") return t("dq");
      return fouls < 0 ? t("fouls", { points: signed(fouls) }) : undefined;
    },
    reason(sheet, award, seat, how) {
      const citation = citationOf(sheet.merits, seat, award);
      const { seats, tieBreak } = sheet.awards[award].proposal;
      const saysEdge = !(how?.brief && citation) && seats.includes(seat);
      const edge = saysEdge && tieBreak && t("tieBreak", { why: say(tieBreak) });
      return dotted(worth(sheet, seat), citation && say(citation), edge);
    },
  };
}
