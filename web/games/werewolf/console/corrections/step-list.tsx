import { NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { wordsOf } from "../../../../../services/engine/text.ts";
import { Secret } from "../../../../features/judge/console/dialogs/secret.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { narrateSteps } from "../narration.ts";
import { useSession } from "../session.ts";
import styles from "./corrections.module.css";

/** Every step, the latest first. Each opens its own corrections. */
export function StepList(): ReactNode {
  const t = useTranslations("console.steps");
  const say = useWording();
  const { record, texts, open } = useSession();
  const steps = narrateSteps(record.steps, texts).toReversed();
  const notes = new Map(record.notes.map(({ step, note }) => [step, wordsOf(note, texts)]));
  return (
    <Secret>
      <p className={styles.hint}>{t("hint")}</p>
      <div className={styles.steps}>
        {steps.map(({ step, half, words }, index) => (
          <Fragment key={step.id}>
            {half.en !== steps[index - 1]?.half.en && <h3>{say(half)}</h3>}
            <button type="button" onClick={() => open({ name: "step", step: step.id })}>
              {say(words)}
              {notes.has(step.id) && (
                <small>
                  <NotebookPen /> {notes.get(step.id)}
                </small>
              )}
            </button>
          </Fragment>
        ))}
      </div>
    </Secret>
  );
}
