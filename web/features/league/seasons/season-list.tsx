"use client";

import { FileUp, Plus, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ListedSeason } from "../../../../services/league/seasons/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { seasonName } from "../words.ts";
import { NewSeason } from "./new-season.tsx";
import { useSeasons } from "./season.ts";
import styles from "./seasons.module.css";

function Row({ season }: { season: ListedSeason }): ReactNode {
  const t = useTranslations("seasons");
  const say = useWording();
  const day = useDay();
  const { club } = useAddress();
  const { id, game, matches, drafts, from, to, closed } = season;
  const days = [...new Set([from, to])].flatMap((date) => (date ? day(date) : [])).join(" – ");
  return (
    <Link href={`/c/${club}/seasons/${id}`} className={styles.row}>
      <span>
        <b>{seasonName(season)}</b>
        <small>{dotted(say(pageGame(game).name), t("counted", { matches }), days)}</small>
      </span>
      {closed && <Tag>{t("closed")}</Tag>}
      {!closed && drafts > 0 && <Tag tone="warning">{t("drafts", { drafts })}</Tag>}
    </Link>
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
        {({ seasons }) =>
          seasons.length === 0 ? (
            none
          ) : (
            <ul className={styles.list}>
              {seasons.map((season) => (
                <li key={season.id}>
                  <Row season={season} />
                </li>
              ))}
            </ul>
          )
        }
      </Await>
      {starting && <NewSeason onClose={() => setStarting(false)} />}
    </Page>
  );
}
