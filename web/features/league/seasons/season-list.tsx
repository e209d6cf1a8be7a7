"use client";

import { FileUp, Plus, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ListedSeason } from "../../../../services/league/seasons/replies.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { NewSeason } from "./new-season.tsx";
import { useSeasons } from "./season.ts";
import { SeasonCard } from "./season-card.tsx";
import styles from "./seasons.module.css";

/** Each costs a request, so older seasons show no leaders. */
const mostWithLeaders = 7;

function Cards({ seasons }: { seasons: readonly ListedSeason[] }): ReactNode {
  return (
    <div className={styles.cards}>
      {seasons.map((season, place) => {
        const rest = place < mostWithLeaders ? "leaders" : "nothing";
        return <SeasonCard key={season.id} season={season} shows={place === 0 ? "podium" : rest} />;
      })}
    </div>
  );
}

export function SeasonList(): ReactNode {
  const t = useTranslations("seasons");
  const club = useClub().data;
  const reply = useSeasons();
  const [starting, setStarting] = useState(false);
  const start = club && mayJudge(club) && (
    <Button variant="primary" icon={Plus} onClick={() => setStarting(true)}>
      {t("new.title")}
    </Button>
  );
  const none = (
    <EmptyState icon={Trophy} title={t("none")} hint={t(start ? "noneHint" : "noneHintReader")}>
      {start}
      {start && (
        <ButtonLink icon={FileUp} href={`/c/${club.slug}/import`}>
          {t("import")}
        </ButtonLink>
      )}
    </EmptyState>
  );
  return (
    <Page title={t("title")} actions={Boolean(reply.data?.seasons.length) && start}>
      <Await reply={reply}>
        {({ seasons }) => (seasons.length === 0 ? none : <Cards seasons={seasons} />)}
      </Await>
      {starting && <NewSeason onClose={() => setStarting(false)} />}
    </Page>
  );
}
