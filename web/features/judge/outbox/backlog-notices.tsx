import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signInAddress } from "../../../shared/api/use-me.ts";
import { ConfirmButton } from "../../../shared/forms/confirm.tsx";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import styles from "./backlog-notices.module.css";
import type { Halt } from "./transport.ts";
import { type Backlog, useBacklog } from "./use-backlog.ts";

interface HaltedProps {
  backlog: Backlog;
  halt: Halt;
  onDiscard: () => void;
}

function Halted({ backlog: { club, match, count }, halt, onDiscard }: HaltedProps): ReactNode {
  const t = useTranslations("matches.waiting");
  const signIn = useTranslations("ui")("signIn");

  const reason = halt.why === "refused" ? halt.message : t(halt.why);
  return (
    <Notice tone="danger">
      {t("stuck", { count, reason })}
      <div className={styles.actions}>
        {halt.why === "signed-out" ? (
          <ButtonLink href={signInAddress()}>{signIn}</ButtonLink>
        ) : (
          <ButtonLink href={`/c/${club}/matches/${match}/judge`}>{t("open")}</ButtonLink>
        )}
        <ConfirmButton
          variant="quiet"
          label={t("discard")}
          title={t("discardTitle")}
          verb={t("discard")}
          onConfirm={async () => onDiscard()}
        >
          {t("discardHint", { count })}
        </ConfirmButton>
      </div>
    </Notice>
  );
}

/** Sends what consoles have left on this device, and says so until the server has it. */
export function BacklogNotices({ except }: { except?: string }): ReactNode {
  const t = useTranslations("matches.waiting");
  const { backlogs, discard } = useBacklog(except);
  if (backlogs.length === 0) return null;
  return (
    <div className={styles.notices}>
      {backlogs.map((backlog) => {
        const { match, count, halt } = backlog;
        return halt ? (
          <Halted key={match} backlog={backlog} halt={halt} onDiscard={() => discard(match)} />
        ) : (
          <Notice key={match} tone="warning">
            {t("sending", { count })}
          </Notice>
        );
      })}
    </div>
  );
}
