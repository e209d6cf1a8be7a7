"use client";

import { FileUp, Plus, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ListedSeason } from "../../services/clubs/seasons/replies.ts";
import { useAddress } from "../address/address.ts";
import { Link } from "../address/link.tsx";
import { mayJudge, useClub } from "../api/use-club.ts";
import { pageGame } from "../games/games.ts";
import { useDay } from "../i18n/day.ts";
import { useWording } from "../i18n/wording.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { dotted } from "../ui/dotted.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { Await } from "../ui/failure.tsx";
import { Page } from "../ui/page.tsx";
import { Tag } from "../ui/tag.tsx";
import { NewSeason } from "./new-season.tsx";
import { useSeasons } from "./season.ts";
import styles from "./seasons.module.css";
import { seasonName } from "./words.ts";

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
