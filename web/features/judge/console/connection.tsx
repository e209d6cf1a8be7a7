import { CloudCheck, CloudOff, CloudUpload } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import type { OutboxSnapshot } from "../outbox/outbox.ts";
import styles from "./console.module.css";

interface Props {
  snapshot: OutboxSnapshot;
  show: () => void;
}

/** Says whether the server has everything. */
export function Connection({ snapshot: { offline, localLog }, show }: Props): ReactNode {
  const t = useTranslations("console.unsent");
  const count = localLog.unsent.length;
  if (offline) {
    return (
      <Button icon={CloudOff} className={styles.offline} aria-live="polite" onClick={show}>
        {t("offline", { count })}
      </Button>
    );
  }
  if (count === 0) return <IconButton icon={CloudCheck} label={t("saved")} onClick={show} />;
  return <IconButton icon={CloudUpload} label={t("sending")} onClick={show} />;
}
