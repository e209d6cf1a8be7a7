import { DoorClosed } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Site } from "../frame/frame.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Loading } from "../ui/loading.tsx";
import { Notice } from "../ui/notice.tsx";
import { TabTitle } from "../ui/page.tsx";
import type { Pass, Snapshot } from "./link/room-link.ts";
import { ReplayLink } from "./replay-link.tsx";
import styles from "./room.module.css";

interface Props {
  snapshot: Snapshot;
  pass: Pass;
  switching: boolean;
}

/** Stands in for a room that this device is not in: not yet, or no longer. */
export function Outside({ snapshot: { line, about }, pass, switching }: Props): ReactNode {
  const t = useTranslations("room");
  if (switching || (line !== "gone" && line !== "shut-out")) {
    return (
      <main className={styles.waiting}>
        <TabTitle title={t("enter.title")} />
        <Loading />
        {(line === "reconnecting" || line === "crowded") && (
          <Notice tone="warning">{t(`line.${line}`)}</Notice>
        )}
      </main>
    );
  }
  const whyGone = about ? "closed" : "noRoom";
  const why = line === "shut-out" ? "noCaster" : whyGone;
  return (
    <Site>
      <TabTitle title={t(`outside.${why}`)} />
      <EmptyState icon={DoorClosed} title={t(`outside.${why}`)} hint={t(`outside.${why}Hint`)}>
        {about && pass.as !== "caster" && <ReplayLink room={about.room} seatKey={pass.key} />}
        <ButtonLink href="/room">{t("outside.another")}</ButtonLink>
      </EmptyState>
    </Site>
  );
}
