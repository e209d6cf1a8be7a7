import { Check, Equal, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type {
  CountedMatches as List,
  CountedMatch as Match,
  Rate,
} from "../../../services/statistics/replies.ts";
import { useCurrentGame } from "../../games/with-game.tsx";
import { useAddress } from "../../shared/address/address.ts";
import { Link } from "../../shared/address/link.tsx";
import { type Query, setQuery, useQuery, withQuery } from "../../shared/address/query.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { Emblem } from "../../shared/art/emblem.tsx";
import { useDay } from "../../shared/i18n/day.ts";
import { useWording } from "../../shared/i18n/wording.ts";
import { Button } from "../../shared/ui/button.tsx";
import { dotted } from "../../shared/ui/dotted.ts";
import { Await } from "../../shared/ui/failure.tsx";
import { Tag } from "../../shared/ui/tag.tsx";
import { ResultTag } from "../club/match-list/match-tags.tsx";
import styles from "./counted-matches.module.css";
import { byRoleName, useGameFigures } from "./game.ts";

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

function CountedMatch({ match, shownRate }: { match: Match; shownRate?: Rate }): ReactNode {
  const t = useTranslations("matches");
  const say = useWording();
  const day = useDay();
  const { club } = useAddress();
  const game = useGameFigures();
  const { seat: own } = match;
  const names = useCurrentGame();
  const board = say(names.boardName(match.board));
  const facts = [
    match.playedOn ? day(match.playedOn) : t("undated"),
    match.title && board,
    match.kind !== "official" && t(`kinds.${match.kind}`),
  ];
  return (
    <li>
      <Link href={`/c/${club}/matches/${match.id}`} className={styles.match}>
        {own && <Emblem emblem={names.emblemOf(own.role)} size={28} className={styles.emblem} />}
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

interface Props {
  /** The figure and the filter. */
  query: Query;
  /** The parameter of the address that says how many pages are shown, for the way back. */
  parameter: string;
  /** The figure, if each match is to say what it adds to it. */
  shownRate?: Rate;
}

const pageSize = 10;
/** However many the address asks for. Narrower dates reach the rest. */
const mostPages = 50;

function Pages({ page, ...props }: Props & { page: number }): ReactNode {
  const t = useTranslations("statistics");
  const { query, parameter, shownRate } = props;
  const path = `/api/clubs/${useAddress().club}/statistics/matches`;
  const reply = useApi<List>(
    withQuery(path, { ...query, ...byRoleName, game: useGameFigures().id, page, pageSize }),
  );
  const shown = Number(useQuery([parameter])[parameter]) || 1;

  function rest(left: number): ReactNode {
    if (page >= mostPages) return <p className={styles.note}>{t("tooMany", { left })}</p>;
    if (page < shown) return <Pages {...props} page={page + 1} />;
    return (
      <Button variant="quiet" onClick={() => setQuery({ [parameter]: page + 1 })}>
        {t("more", { left })}
      </Button>
    );
  }

  return (
    <Await reply={reply}>
      {({ matches, total }) => (
        <>
          {total === 0 && <p className={styles.note}>{t("noneSuch")}</p>}
          <ul>
            {matches.map((match) => (
              <CountedMatch key={match.id} match={match} shownRate={shownRate} />
            ))}
          </ul>
          {total > page * pageSize && rest(total - page * pageSize)}
        </>
      )}
    </Await>
  );
}

/** The matches behind a figure, the latest first, each a link to its replay. */
export function CountedMatches(props: Props): ReactNode {
  return (
    <div className={styles.list}>
      <Pages {...props} page={1} />
    </div>
  );
}
