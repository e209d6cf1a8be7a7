"use client";

import { BookOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Teaching } from "../../../../services/engine/teaching/teaching.ts";
import { GameChooser, useClubGames } from "../../../games/club-games.tsx";
import { findPageGame } from "../../../games/index.ts";
import { useCurrentGame, WithGamePart } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { mayRead, useClub } from "../../../shared/api/use-club.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Banner } from "../../../shared/ui/banner.tsx";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { MatchFilters } from "../../club/match-list/match-filters.tsx";
import { matchFilters } from "../../statistics/filters.tsx";
import styles from "./moments.module.css";
import { Results } from "./results.tsx";
import { onlySearch, SearchForm, searchNames } from "./search-form.tsx";

const filters = ["player", ...matchFilters] as const;

function UsualSearches({ teaching }: { teaching: Teaching }): ReactNode {
  const t = useTranslations("lessons.moments");
  const say = useWording();
  return (
    <Banner label={t("usual")}>
      <h2>{t("usual")}</h2>
      <div className={styles.usual}>
        {teaching.usualSearches.map(({ name, query }) => (
          <Button
            key={name.en}
            onClick={() => setQuery({ ...onlySearch(query), page: null }, "push")}
          >
            {say(name)}
          </Button>
        ))}
      </div>
    </Banner>
  );
}

function Search({ teaching }: { teaching: Teaching }): ReactNode {
  const game = useCurrentGame().id;
  const query = useQuery(["page", ...searchNames, ...filters]);
  const kind = teaching.kinds.find(({ id }) => id === query.moment);
  return (
    <>
      {!kind && <UsualSearches teaching={teaching} />}
      <SearchForm teaching={teaching} kind={kind} />
      <MatchFilters names={filters} game={game} kinds={["official", "friendly", "bots"]} />
      {kind && <Results teaching={teaching} query={{ game, ...query }} />}
    </>
  );
}

export function MomentsPage(): ReactNode {
  const t = useTranslations("lessons");
  const { club } = useAddress();
  const about = useClub().data;
  const [usual] = useClubGames();
  const game = findPageGame(useQuery(["game"]).game) ?? usual;
  const actions = (
    <>
      <GameChooser
        value={game.id}
        onChange={(id) =>
          setQuery(onlySearch({ game: id, board: null, season: null, page: null }), "push")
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
      <WithGamePart game={game} part={game.teaching}>
        {(teaching) => <Search teaching={teaching} />}
      </WithGamePart>
    </Page>
  );
}
