import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { rewrite } from "../../../../../services/engine/history/correction.ts";
import { sanguosha } from "../../../../../services/games/sanguosha/rules/game.ts";
import type { State } from "../../../../../services/games/sanguosha/rules/state.ts";
import { victories } from "../../../../../services/games/sanguosha/words/identities.ts";
import { EditDialog } from "../../../../features/judge/console/dialogs/dialog-frames.tsx";
import { Secret } from "../../../../features/judge/console/hide-roles.tsx";
import { ReasonField } from "../../../../features/judge/reason-field.tsx";
import { without } from "../../../../features/replay/history/entries.ts";
import { Difference } from "../../../../features/replay/history/history.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { describer } from "../../replay/timeline/describer.ts";
import styles from "../console.module.css";
import { type Edits, useSession } from "../session.ts";

/** With physical cards, no dice are thrown. */
const stamp = { id: "preview", actor: {}, now: "", dice: (): number => 0 };

/** What a correction would change, before it is made. */
export function PreviewDialog({ edits }: { edits: Edits }): ReactNode {
  const t = useTranslations("sanguoshaConsole.correct");
  const say = useWording();
  const { record, texts, names, enter } = useSession();
  const [reason, setReason] = useState("");
  const outcome = rewrite(sanguosha, record, edits, stamp);
  if (!outcome.ok) {
    return (
      <EditDialog title={t("preview")} ready={false} onSave={() => {}}>
        <Notice tone="danger">{say(outcome.refusal.message)}</Notice>
      </EditDialog>
    );
  }

  const { from, state, dropped } = outcome;
  const kept = record.steps.slice(
    0,
    record.steps.findIndex(({ id }) => id === from),
  );
  const was = describer.entriesOf(record, texts);
  const is = describer.entriesOf({ ...record, state, steps: [...kept, ...outcome.steps] }, texts);
  const change = { removed: without(was, is), added: without(is, was) };
  const resultOf = ({ ending }: State): string =>
    ending ? say(victories[ending.winner]) : t("unfinished");
  const results = { was: resultOf(record.state), is: resultOf(state) };

  function save(): void {
    const text = reason.trim();
    enter({ type: "correct", edits, dropping: dropped.length, ...(text && { reason: { text } }) });
  }

  const changes = change.removed.length + change.added.length > 0;
  return (
    <EditDialog title={t("preview")} ready={changes} onSave={save}>
      {!changes && <Notice>{t("nothing")}</Notice>}
      {results.was !== results.is && <Notice tone="warning">{t("result", results)}</Notice>}
      {dropped.length > 0 && (
        <Notice tone="warning">{t("drops", { count: dropped.length })}</Notice>
      )}
      <Secret>
        <div className={styles.difference}>
          <Difference change={change} names={names} />
        </div>
      </Secret>
      <ReasonField label={t("reason")} value={reason} onChange={setReason} />
    </EditDialog>
  );
}
