import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Typed } from "../../../../../services/engine/contract.ts";
import { isRecordCommand, isResultCommand } from "../../../../../services/engine/history/events.ts";
import type { MatchRecord } from "../../../../../services/engine/history/record.ts";
import { isLiveCommand } from "../../../../../services/engine/live/events.ts";
import type { Wording } from "../../../../../services/engine/wording.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { idOf, type UnsentCommand } from "../../outbox/local-log.ts";
import type { Outbox } from "../../outbox/outbox.ts";
import { Secret } from "../hide-roles.tsx";
import { useJudge } from "../judge.ts";
import styles from "./dialogs.module.css";

interface Props<State, Command extends Typed, Fact extends Typed> {
  outbox: Outbox<State, Command, Fact>;
  /** Puts the last step of a record into words. */
  narrateLast: (record: MatchRecord<State, Command, Fact>) => Wording | undefined;
}

/** What the server does not have yet; or, after a refusal, what must be given up to go on. */
export function UnsentDialog<State, Command extends Typed, Fact extends Typed>({
  outbox,
  narrateLast,
}: Props<State, Command, Fact>): ReactNode {
  const t = useTranslations("console.unsent");
  const say = useWording();
  const { closeDialog } = useJudge();
  const { localLog, halt, offline } = outbox.snapshot;
  const refused = halt?.why === "refused" ? halt : null;
  const entries = refused ? localLog.lostWithHead() : localLog.unsent;
  const entered = localLog.asEntered();

  function describe(entry: UnsentCommand): string {
    const { command } = entry.submission;
    if (isRecordCommand(command) && !isLiveCommand(command) && !isResultCommand(command)) {
      return t(`commands.${command.type}`);
    }
    const record = entered.get(idOf(entry));
    const words = record && narrateLast(record);
    return words ? say(words) : t("commands.step");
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
      onClose={() => (refused ? outbox.resume() : closeDialog())}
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
