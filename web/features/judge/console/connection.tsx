import { CloudCheck, CloudOff, CloudUpload } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import styles from "./console.module.css";
import type { Snapshot } from "./outbox/outbox.ts";

interface Props {
  snapshot: Snapshot;
  show: () => void;
}

/** Says whether the server has everything. */
export function Connection({ snapshot: { offline, ledger }, show }: Props): ReactNode {
  const t = useTranslations("console.unsent");
  const count = ledger.unsent.length;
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
