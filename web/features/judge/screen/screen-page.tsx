"use client";

import { Unlink } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { pageGame } from "../../../games/index.ts";
import { WithGamePart } from "../../../games/with-game.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { TabTitle } from "../../../shared/ui/page.tsx";
import styles from "./screen.module.css";
import { useScreenFeed } from "./use-screen-feed.ts";

/** The public screen of a room. It has only the spectator's socket, whoever is signed in. */
export function ScreenPage(): ReactNode {
  const t = useTranslations("screen");
  const { feed, connection } = useScreenFeed();
  const { about } = feed;

  function content(): ReactNode {
    if (connection === "gone") {
      return <EmptyState icon={Unlink} title={t("gone.title")} hint={t("gone.hint")} />;
    }
    if (!about || feed.sights.length === 0) return <Loading />;
    const game = pageGame(about.header.game);
    return (
      <WithGamePart game={game} part={game.screen}>
        {(Screen) => <Screen about={about} feed={feed} />}
      </WithGamePart>
    );
  }

  return (
    <main>
      <TabTitle title={t("title")} />
      {content()}
      {(connection === "reconnecting" || connection === "crowded") && (
        <div className={styles.trouble}>
          <Notice tone="warning">{t(connection)}</Notice>
        </div>
      )}
    </main>
  );
}
