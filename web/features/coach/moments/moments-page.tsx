"use client";

import { BookOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { findTeaching, teachings } from "../../../../services/coach/teachings.ts";
import type { Teaching } from "../../../../services/engine/teaching/teaching.ts";
import { pageGame } from "../../../games/index.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { mayRead, useClub } from "../../../shared/api/use-club.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { MatchFilters } from "../../club/match-list/match-filters.tsx";
import { matchFilters } from "../../statistics/filters.tsx";
import styles from "./moments.module.css";
import { Results } from "./results.tsx";
import { only, searchNames } from "./search.ts";
import { SearchForm } from "./search-form.tsx";

const filters = ["player", ...matchFilters] as const;

function UsualSearches({ teaching }: { teaching: Teaching }): ReactNode {
  const t = useTranslations("lessons.moments");
  const say = useWording();
  return (
    <Card title={t("usual")}>
      <div className={styles.usual}>
        {teaching.usualSearches.map(({ name, query }) => (
          <Button key={name.en} onClick={() => setQuery({ ...only(query), page: null }, "push")}>
            {say(name)}
          </Button>
        ))}
      </div>
    </Card>
  );
}

export function MomentsPage(): ReactNode {
  const t = useTranslations("lessons");
  const say = useWording();
  const { club } = useAddress();
  const about = useClub().data;
  const query = useQuery(["game", "page", ...searchNames, ...filters]);
  const teaching = findTeaching(query.game) ?? teachings[0];
  const { game } = teaching;
  const kind = teaching.kinds.find(({ id }) => id === query.moment);
  const actions = (
    <>
      <Segmented
        label={t("moments.game")}
        options={teachings.map((each) => ({
          value: each.game,
          label: say(pageGame(each.game).name),
        }))}
        value={game}
        onChange={(id) =>
          setQuery(only({ game: id, board: null, season: null, page: null }), "push")
        }
      />
      {about && mayRead(about) && (
        <ButtonLink icon={BookOpen} href={`/c/${club}/studies`}>
          {t("study.all")}
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page title={t("moments.title")} actions={actions}>
      <SearchForm teaching={teaching} kind={kind} />
      <MatchFilters names={filters} game={game} kinds={["official", "friendly", "bots"]} />
      {kind ? (
        <Results teaching={teaching} query={{ ...query, game }} />
      ) : (
        <UsualSearches teaching={teaching} />
      )}
    </Page>
  );
}
