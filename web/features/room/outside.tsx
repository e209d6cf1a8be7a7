import { DoorClosed } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWR from "swr";
import { api } from "../../shared/api/client.ts";
import type { ApiError } from "../../shared/api/error.ts";
import { Site } from "../../shared/frame/frame.tsx";
import { ButtonLink } from "../../shared/ui/button.tsx";
import { EmptyState } from "../../shared/ui/empty-state.tsx";
import { Loading } from "../../shared/ui/loading.tsx";
import { ErrorNotice, Notice } from "../../shared/ui/notice.tsx";
import { TabTitle } from "../../shared/ui/page.tsx";
import { spacedCode } from "./address.ts";
import { EarlierReplays } from "./earlier-replays.tsx";
import type { Pass, Snapshot } from "./link/room-link.ts";
import { playedMatches } from "./played.ts";
import styles from "./room.module.css";

interface Props {
  snapshot: Snapshot;
  pass: Pass;
  switching: boolean;
}

/** A browser cannot read why a socket was refused, so the reason is asked for over HTTP. */
function Trouble({
  pass: { code, key },
  line,
}: {
  pass: Pass;
  line: "reconnecting" | "crowded";
}): ReactNode {
  const t = useTranslations("room.line");
  const { error } = useSWR<unknown, ApiError>(["door", code], () =>
    api(`/api/rooms/${code}`, { key }),
  );
  if (error?.status === 429) return <ErrorNotice error={error} />;
  return <Notice tone="warning">{t(line)}</Notice>;
}

/** Stands in for a room that this device is not in: not yet, or no longer. */
export function Outside({ snapshot: { line, about }, pass, switching }: Props): ReactNode {
  const t = useTranslations("room");
  if (switching || (line !== "gone" && line !== "shut-out")) {
    return (
      <main className={styles.waiting}>
        {/* A screen reader is told the title that a page opens with, and keeps it. */}
        <TabTitle title={t("title", { code: spacedCode(pass.code) })} />
        {line === "reconnecting" || line === "crowded" ? (
          <Trouble pass={pass} line={line} />
        ) : (
          <Loading />
        )}
      </main>
    );
  }
  const whyGone =
    about || playedMatches().some(({ code }) => code === pass.code) ? "closed" : "noRoom";
  const why = line === "shut-out" ? "noCaster" : whyGone;
  return (
    <Site>
      <TabTitle title={t(`outside.${why}`)} />
      <EmptyState icon={DoorClosed} title={t(`outside.${why}`)} hint={t(`outside.${why}Hint`)}>
        <EarlierReplays code={pass.code} />
        <ButtonLink href="/room">{t("outside.another")}</ButtonLink>
      </EmptyState>
    </Site>
  );
}
