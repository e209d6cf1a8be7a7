import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { ShareLink } from "../../../shared/share/share-link.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { SelectField } from "../../../shared/ui/field.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { roomAddress } from "../address.ts";
import styles from "../room.module.css";
import { useRoom } from "../session.ts";

/** In seconds. */
const delays = [30, 60, 120, 300, 600, 1_800];
const usualDelay = 300;

export function CasterDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("room");
  const { room, hostPath } = useRoom();
  const [delay, setDelay] = useState(delays.find((one) => one === room.casterDelay) ?? usualDelay);
  const [key, setKey] = useState<string | null>(null);
  const path = `${hostPath}/caster`;
  const admit = useAction(async () => {
    setKey((await api<{ key: string }>(path, { method: "PUT", body: { delay } })).key);
  });
  const end = useAction(() => api(path, { method: "DELETE" }));
  const length = (seconds: number): string => {
    return seconds % 60 ? t("seconds", { seconds }) : t("minutes", { minutes: seconds / 60 });
  };

  if (key) {
    return (
      <Dialog title={t("caster.title")} onClose={onClose}>
        <ShareLink path={roomAddress(room.code, "caster", key)} />
      </Dialog>
    );
  }
  const actions = (
    <>
      {room.casterDelay !== null && (
        <Button variant="danger" busy={end.busy} onClick={() => end.run()}>
          {t("caster.end")}
        </Button>
      )}
      <Button variant="primary" busy={admit.busy} onClick={() => admit.run()}>
        {t("caster.make")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("caster.title")} onClose={onClose} actions={actions}>
      <p className={styles.note}>{t("caster.about")}</p>
      {room.casterDelay !== null && (
        <Notice>{t("caster.active", { delay: length(room.casterDelay) })}</Notice>
      )}
      <SelectField
        label={t("caster.delay")}
        value={delay}
        onChange={(event) => setDelay(Number(event.target.value))}
      >
        {delays.map((seconds) => (
          <option key={seconds} value={seconds}>
            {length(seconds)}
          </option>
        ))}
      </SelectField>
      <ErrorNotice error={admit.error ?? end.error} />
    </Dialog>
  );
}
