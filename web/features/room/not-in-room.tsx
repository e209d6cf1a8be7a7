import { DoorClosed } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWR from "swr";
import { playedMatches } from "../../shared/address/played-matches.ts";
import { api } from "../../shared/api/client.ts";
import type { ApiError } from "../../shared/api/error.ts";
import { ButtonLink } from "../../shared/ui/button.tsx";
import { EmptyState } from "../../shared/ui/empty-state.tsx";
import { Loading } from "../../shared/ui/loading.tsx";
import { ErrorNotice, Notice } from "../../shared/ui/notice.tsx";
import { TabTitle } from "../../shared/ui/page.tsx";
import { Site } from "../frame/frame.tsx";
import { spacedCode } from "./address.ts";
import type { RoomCredentials, RoomSnapshot } from "./connection/room-connection.ts";
import { EarlierReplays } from "./earlier-replays.tsx";
import styles from "./room.module.css";

interface Props {
  snapshot: RoomSnapshot;
  credentials: RoomCredentials;
  switching: boolean;
}

/** A browser cannot read why a socket was refused, so the reason is asked for over HTTP. */
function Trouble(props: {
  credentials: RoomCredentials;
  why: "reconnecting" | "crowded";
}): ReactNode {
  const { code, key } = props.credentials;
  const t = useTranslations("room.line");
  const { error } = useSWR<unknown, ApiError>(["room", code], () =>
    api(`/api/rooms/${code}`, { key }),
  );
  if (error?.status === 429) return <ErrorNotice error={error} />;
  return <Notice tone="warning">{t(props.why)}</Notice>;
}

/** Stands in for a room that this device is not in: not yet, or no longer. */
export function NotInRoom({ snapshot, credentials, switching }: Props): ReactNode {
  const { socketState, roomMessage } = snapshot;
  const t = useTranslations("room");
  if (switching || (socketState !== "gone" && socketState !== "shut-out")) {
    return (
      <main className={styles.waiting}>
        {/* A screen reader is told the title that a page opens with, and keeps it. */}
        <TabTitle title={t("title", { code: spacedCode(credentials.code) })} />
        {socketState === "reconnecting" || socketState === "crowded" ? (
          <Trouble credentials={credentials} why={socketState} />
        ) : (
          <Loading />
        )}
      </main>
    );
  }
  const whyGone =
    roomMessage || playedMatches().some(({ code }) => code === credentials.code)
      ? "closed"
      : "noRoom";
  const why = socketState === "shut-out" ? "noCaster" : whyGone;
  return (
    <Site>
      <TabTitle title={t(`outside.${why}`)} />
      <EmptyState icon={DoorClosed} title={t(`outside.${why}`)} hint={t(`outside.${why}Hint`)}>
        <EarlierReplays code={credentials.code} />
        <ButtonLink href="/room">{t("outside.another")}</ButtonLink>
      </EmptyState>
    </Site>
  );
}
