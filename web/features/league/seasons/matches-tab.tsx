import { CirclePlus, ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlacedMatch, PlacedMatches } from "../../../../services/league/points/replies.ts";
import { setQuery, useQuery, withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Pager } from "../../../shared/ui/pager.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { StatusTag, usePlaceName } from "../points/status.tsx";
import { useMatchName } from "../words.ts";
import { LeftOutTag } from "./left-out-tag.tsx";
import { useSeason } from "./season.ts";
import styles from "./seasons.module.css";

function Rows({ matches }: { matches: readonly PlacedMatch[] }): ReactNode {
  const day = useDay();
  const matchName = useMatchName();
  const placeName = usePlaceName();
  return (
    <ul className={styles.list}>
      {matches.map((match) => (
        <li key={match.id}>
          <button
            type="button"
            className={styles.row}
            onClick={() => setQuery({ match: match.id })}
          >
            <span>
              <b>{matchName(match)}</b>
              <small>{dotted(day(match.day), placeName(match))}</small>
            </span>
            <LeftOutTag reason={match.leftOut} />
            <StatusTag status={match.status} />
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Opens the form of a new match, with this season chosen. */
export function NewMatchLink(): ReactNode {
  const t = useTranslations("seasons.matches");
  const { season, club, mayRun } = useSeason();
  if (!mayRun) return null;
  return (
    <ButtonLink
      variant="primary"
      icon={CirclePlus}
      href={withQuery(`/c/${club}/new`, { game: season.game, season: season.id })}
    >
      {t("new")}
    </ButtonLink>
  );
}

export function MatchesTab(): ReactNode {
  const t = useTranslations("seasons");
  const { path, mayRun } = useSeason();
  const { status, page } = useQuery(["status", "page"]);
  const reply = useApi<PlacedMatches>(withQuery(`${path}/matches`, { status, page }));
  const options = [
    { value: "", label: t("matches.all") },
    { value: "draft", label: t("status.draft") },
  ];
  const hint = mayRun && !status ? t("matches.noneHint") : undefined;
  const none = (
    <EmptyState
      icon={ScrollText}
      title={t(status ? "matches.noDrafts" : "matches.none")}
      hint={hint}
    />
  );
  return (
    <>
      <div className={styles.bar}>
        <Segmented
          label={t("matches.which")}
          options={options}
          value={status}
          onChange={(chosen) => setQuery({ status: chosen, page: null })}
        />
        <NewMatchLink />
      </div>
      <Await reply={reply}>
        {(list) => (
          <>
            {list.total === 0 ? none : <Rows matches={list.matches} />}
            <Pager list={list} />
          </>
        )}
      </Await>
    </>
  );
}
