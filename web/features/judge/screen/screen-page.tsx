"use client";

import { Unlink } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { pageGame } from "../../../games/index.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { TabTitle } from "../../../shared/ui/page.tsx";
import styles from "./screen.module.css";
import { useRoom } from "./use-room.ts";

/** The public screen of a room. It has only the spectator's socket, whoever is signed in. */
export function ScreenPage(): ReactNode {
  const t = useTranslations("screen");
  const { room, line } = useRoom();
  const { about } = room;

  function content(): ReactNode {
    if (line === "gone") {
      return <EmptyState icon={Unlink} title={t("gone.title")} hint={t("gone.hint")} />;
    }
    if (!about || room.sights.length === 0) return <Loading />;
    const { Screen } = pageGame(about.header.game);
    return <Screen about={about} room={room} />;
  }

  return (
    <main>
      <TabTitle title={t("title")} />
      {content()}
      {(line === "reconnecting" || line === "crowded") && (
        <div className={styles.trouble}>
          <Notice tone="warning">{t(line)}</Notice>
        </div>
      )}
    </main>
  );
}
