import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { BroadcastStatus } from "../../../../services/league/broadcast/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./console.module.css";
import { useJudge } from "./judge.ts";

export function useBroadcastPath(): string {
  const { club, match } = useAddress();
  return `/api/clubs/${club}/matches/${match}/broadcast`;
}

/** The match has barely begun for so many steps: its set-up, and its deal. */
const opening = 2;

/** The roles start switched off in each match, so its judge is asked before the play begins. */
export function BroadcastReminder({ onOpen }: { onOpen: () => void }): ReactNode {
  const t = useTranslations("broadcast");
  const { record } = useJudge();
  const path = useBroadcastPath();
  const isDue = record.steps.length <= opening && !record.live;
  const broadcast = useApi<BroadcastStatus>(isDue ? path : null).data?.broadcast;
  if (!broadcast || broadcast.withRoles) return null;
  return (
    <Button icon={Radio} className={styles.reminder} onClick={onOpen}>
      {t("reminder")}
    </Button>
  );
}
