import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isLiveCommand } from "../../../services/games/live/events.ts";
import { isRecordCommand } from "../../../services/games/record/events.ts";
import { useWording } from "../../i18n/wording.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { asEntered, idOf, lostWithHead, type Unsent } from "../outbox/ledger.ts";
import type { Outbox, Snapshot } from "../outbox/outbox.ts";
import { useSession } from "../session.ts";
import { tell } from "../story.ts";
import styles from "./dialogs.module.css";
import { Secret } from "./secret.tsx";

interface Props {
  outbox: Outbox;
  snapshot: Snapshot;
}

/** What the server does not have yet; or, after a refusal, what must be given up to go on. */
export function UnsentDialog({ outbox, snapshot }: Props): ReactNode {
  const t = useTranslations("console.unsent");
  const say = useWording();
  const { texts, open } = useSession();
  const { ledger, halt, offline } = snapshot;
  const refused = halt?.why === "refused" ? halt : null;
  const entries = refused ? lostWithHead(ledger) : ledger.unsent;
  const entered = asEntered(ledger);

  function describe(entry: Unsent): string {
    const { command } = entry.submission;
    if (isRecordCommand(command) && !isLiveCommand(command)) return t(`commands.${command.type}`);
    const told = tell(entered.get(idOf(entry))?.steps ?? [], texts).at(-1);
    return told ? say(told.words) : t("commands.step");
  }

  const actions = refused ? (
    <Button variant="primary" onClick={() => outbox.discard()}>
      {t("discard", { count: entries.length })}
    </Button>
  ) : (
    offline && <Button onClick={() => outbox.wake()}>{t("retry")}</Button>
  );
  return (
    <Dialog
      title={t(refused ? "refused" : "title")}
      onClose={() => (refused ? outbox.resume() : open(null))}
      actions={actions}
    >
      {refused && <Notice tone="danger">{refused.message}</Notice>}
      {!refused && offline && <Notice tone="warning">{t("goOn")}</Notice>}
      {!offline && entries.length === 0 && <Notice tone="success">{t("saved")}</Notice>}
      {entries.length > 0 && (
        <Secret>
          <ol className={styles.unsent}>
            {entries.map((entry) => (
              <li key={idOf(entry)}>{describe(entry)}</li>
            ))}
          </ol>
        </Secret>
      )}
    </Dialog>
  );
}
