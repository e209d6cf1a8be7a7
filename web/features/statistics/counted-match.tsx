import { Check, Equal, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CountedMatch as Match, Rate } from "../../../services/statistics/replies.ts";
import { useCurrentGame } from "../../games/with-game.tsx";
import { useAddress } from "../../shared/address/address.ts";
import { Link } from "../../shared/address/link.tsx";
import { useDay } from "../../shared/i18n/day.ts";
import { useWording } from "../../shared/i18n/wording.ts";
import { dotted } from "../../shared/ui/dotted.ts";
import { Tag } from "../../shared/ui/tag.tsx";
import { ResultTag } from "../club/match-list/match-tags.tsx";
import styles from "./counted-matches.module.css";
import { useGameFigures } from "./use-game.ts";

const outcomes = {
  won: { tone: "success", icon: Check },
  lost: { tone: "plain", icon: X },
  drawn: { tone: "plain", icon: Equal },
} as const;

function OwnResult({ won, winner }: { won: boolean; winner: string }): ReactNode {
  const t = useTranslations("statistics.part");
  const unwon = winner === useGameFigures().draw ? "drawn" : "lost";
  const outcome = won ? "won" : unwon;
  return <Tag {...outcomes[outcome]}>{t(outcome)}</Tag>;
}

/** One seat's amount needs no "out of". */
function countOf({ count, of }: Match, { average }: Rate): string {
  return average && of === 1 ? String(count) : `${count}/${of}`;
}

export function CountedMatch({ match, shownRate }: { match: Match; shownRate?: Rate }): ReactNode {
  const t = useTranslations("matches");
  const say = useWording();
  const day = useDay();
  const { club } = useAddress();
  const game = useGameFigures();
  const { seat: own } = match;
  const board = say(useCurrentGame().boardName(match.board));
  const facts = [
    match.playedOn ? day(match.playedOn) : t("undated"),
    match.title && board,
    match.kind !== "official" && t(`kinds.${match.kind}`),
  ];
  return (
    <li>
      <Link href={`/c/${club}/matches/${match.id}`} className={styles.match}>
        <div className={styles.words}>
          <b>{match.title ?? board}</b>
          <p>{dotted(...facts)}</p>
          {own && (
            <p className={styles.part}>
              <game.SeatSummary own={own} />
            </p>
          )}
        </div>
        {own ? (
          <OwnResult won={own.won} winner={match.winner} />
        ) : (
          <ResultTag winner={match.winner} />
        )}
        {shownRate && <span className={styles.tally}>{countOf(match, shownRate)}</span>}
      </Link>
    </li>
  );
}
