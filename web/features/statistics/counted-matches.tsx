import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CountedMatches as List, Rate } from "../../../services/statistics/replies.ts";
import { useAddress } from "../../shared/address/address.ts";
import { type Query, setQuery, useQuery, withQuery } from "../../shared/address/query.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Await } from "../../shared/ui/failure.tsx";
import { CountedMatch } from "./counted-match.tsx";
import styles from "./counted-matches.module.css";
import { useGameFigures } from "./use-game.ts";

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
    withQuery(path, { ...query, game: useGameFigures().id, page, pageSize }),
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
