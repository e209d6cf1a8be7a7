import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { editLimit } from "../../../../../services/engine/history/correction.ts";
import type { Wording } from "../../../../../services/engine/wording.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { victories } from "../../../../../services/games/werewolf/words/names.ts";
import { positionName } from "../../../../../services/games/werewolf/words/stages.ts";
import { Secret } from "../../../../features/judge/console/hide-roles.tsx";
import { ReasonField } from "../../../../features/judge/reason-field.tsx";
import { useAddress } from "../../../../shared/address/address.ts";
import { useDraft } from "../../../../shared/forms/use-draft.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { foulsAfterCorrection } from "../charges.ts";
import { type Edits, useSession, type WholeSession } from "../session.ts";
import styles from "./corrections.module.css";
import { type Preview, previewOf } from "./preview.ts";
import { remediesFor } from "./remedies.ts";

function standingOf(state: State): Wording {
  return state.ending ? victories[state.ending.winner] : positionName(state);
}

/** Takes the judge through the steps that no longer hold, one at a time. */
function RemedyButtons({ preview, edits }: { preview: Preview; edits: Edits }): ReactNode {
  const t = useTranslations("console.correct");
  const say = useWording();
  const { record, start, open } = useSession();
  const [first] = preview.dropped;
  if (!first) return null;
  if (edits.length >= editLimit) return <p>{t("full", { limit: editLimit })}</p>;
  const { reEnter, dropAlone, missing } = remediesFor(record, edits, preview);
  if (!reEnter && !dropAlone && !missing) return null;

  const step = first.step.id;
  const withoutIt = [...edits, { step, commands: [] }];
  return (
    <div className={styles.mend}>
      {(reEnter || dropAlone) && <p>{t("firstDropped", { words: say(first.words) })}</p>}
      {reEnter && (
        <Button variant="primary" onClick={() => start({ name: "re-enter", step, edits })}>
          {t("mendToo")}
        </Button>
      )}
      {dropAlone && (
        <Button onClick={() => open({ name: "preview", edits: withoutIt })}>
          {t("dropAlone")}
        </Button>
      )}
      {missing && (
        <>
          <p>{t("missing", { moment: say(positionName(missing.state)) })}</p>
          <Button
            variant={reEnter ? "plain" : "primary"}
            onClick={() => start({ name: "insert", step: missing.after, edits: missing.edits })}
          >
            {t("enterMissing")}
          </Button>
        </>
      )}
    </div>
  );
}

function Consequences({ preview, edits }: { preview: Preview; edits: Edits }): ReactNode {
  const t = useTranslations("console.correct");
  const say = useWording();
  const { record } = useSession();
  const { changes, dropped } = preview;
  const [first] = dropped;
  const [was, now] = [say(standingOf(record.state)), say(standingOf(preview.state))];
  return (
    <>
      <Notice tone={first ? "warning" : "success"}>
        {t("dropped", { count: dropped.length })}
      </Notice>
      <RemedyButtons preview={preview} edits={edits} />
      {was !== now && <Notice tone="warning">{t("standing", { was, now })}</Notice>}
      <ul className={styles.changes} aria-label={t("changes")}>
        {changes.map(({ id, was, now }) => (
          <li key={id}>
            <small>{[now ?? was].map((narrated) => narrated && say(narrated.half))}</small>
            {was && <del>{say(was.words)}</del>}
            {now && <ins>{say(now.words)}</ins>}
          </li>
        ))}
      </ul>
      {first && <h3>{t("droppedSteps")}</h3>}
      <ul className={styles.changes} aria-label={t("droppedSteps")}>
        {dropped.map(({ step, half, words }) => (
          <li key={step.id}>
            <small>{say(half)}</small>
            <del>{say(words)}</del>
          </li>
        ))}
      </ul>
    </>
  );
}

interface Props extends Pick<WholeSession, "outbox"> {
  edits: Edits;
}

/** Shows what a correction would change and drop, before anything is stored. */
export function PreviewDialog({ edits, outbox }: Props): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { record, texts, hideRoles, enter, start, open } = useSession();
  // The dialog closes while another step is entered again.
  const draft = `correction/${useAddress().match}/${record.length}`;
  const [reason, setReason, forget] = useDraft(draft, "", "tab");
  const preview = previewOf(record, edits, texts);
  const dropping = preview.ok ? preview.dropped.length : 0;

  function correct(): void {
    const text = reason.trim();
    forget();
    if (!enter({ type: "correct", edits, dropping, ...(text && { reason: { text } }) })) {
      open(null);
      return;
    }
    const words = { texts, foul: t("ruling.reasons.foul") };
    for (const foul of foulsAfterCorrection(record, outbox.snapshot.record, words)) enter(foul);
    start(null);
  }

  const actions = (
    <>
      <Button onClick={() => open(null)}>{t("back")}</Button>
      <Button
        variant={dropping > 0 ? "danger" : "primary"}
        disabled={!preview.ok || hideRoles}
        onClick={correct}
      >
        {t("correct.confirm", { count: dropping })}
      </Button>
    </>
  );
  return (
    <Dialog title={t("correct.title")} onClose={() => open(null)} actions={actions}>
      <Secret>
        {preview.ok ? (
          <Consequences preview={preview} edits={edits} />
        ) : (
          <Notice tone="danger">{say(preview.refusal.message)}</Notice>
        )}
        <ReasonField label={t("correct.reason")} value={reason} onChange={setReason} />
      </Secret>
    </Dialog>
  );
}
