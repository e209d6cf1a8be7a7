"use client";

import { Unlink } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { pageGame } from "../../../games/index.ts";
import { WithGamePart } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { TabTitle } from "../../../shared/ui/page.tsx";
import { emptyFeed, type ScreenFeed, withMessage } from "./feed.ts";
import { listen, type ScreenConnection } from "./listen.ts";
import styles from "./screen.module.css";

/** Follows the match in the address, with the screen key if there is one. */
function useScreenFeed(): { feed: ScreenFeed; connection: ScreenConnection } {
  const { club, match } = useAddress();
  const path = withQuery(`/api/clubs/${club}/matches/${match}/socket`, useQuery(["key"]));
  const [feed, setFeed] = useState(emptyFeed);
  const [connection, setConnection] = useState<ScreenConnection>("connecting");

  useEffect(() => {
    return listen(new URL(path, location.origin.replace(/^http/, "ws")), {
      onConnection: setConnection,
      onMessage(message) {
        const heardAt = Date.now();
        setFeed((before) => withMessage(before, message, heardAt));
      },
    });
  }, [path]);

  return { feed, connection };
}

/** The big screen of a match. It has only the spectator's socket, whoever is signed in. */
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
