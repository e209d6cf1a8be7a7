import { Ban, Gavel, ListPlus, NotebookPen, PencilLine, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { wordsOf } from "../../../../../services/engine/text.ts";
import { dueCommands } from "../../../../../services/games/werewolf/rules/due.ts";
import { current } from "../../../../../services/games/werewolf/rules/stage.ts";
import { Secret } from "../../../../features/judge/console/hide-roles.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { type NarratedStep, narrateSteps } from "../narration.ts";
import { useSession } from "../session.ts";
import styles from "./corrections.module.css";
import { hasAnswer } from "./overrule.tsx";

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

/** What can be done about one step. */
export function StepDialog({ narrated }: { narrated: NarratedStep }): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { start, open } = useSession();
  const { id: step, command } = narrated.step;
  const isSetUp = command.type === "set-up";
  const reEnter = (): void => {
    if (isSetUp) open({ name: "rules" });
    else start({ name: "re-enter", step, edits: [] });
  };
  return (
    <Dialog title={say(narrated.half)} onClose={() => open(null)}>
      <Secret>
        <p>{say(narrated.words)}</p>
        {command.type !== "nightfall" && (
          <Button variant="primary" icon={PencilLine} onClick={reEnter}>
            {t("steps.reEnter")}
          </Button>
        )}
        {hasAnswer(narrated.step) && (
          <Button icon={Gavel} onClick={() => start({ name: "overrule", step })}>
            {t("overrule.start")}
          </Button>
        )}
        {current(narrated.after).name === "speeches" && (
          <Button icon={ListPlus} onClick={() => start({ name: "insert", step, edits: [] })}>
            {t("steps.insert")}
          </Button>
        )}
        {dueCommands(narrated.after).includes("disqualify") && (
          <Button
            icon={Ban}
            onClick={() => start({ name: "insert", step, edits: [], type: "disqualify" })}
          >
            {t("steps.insertDq")}
          </Button>
        )}
        <Button icon={NotebookPen} onClick={() => open({ name: "note", step })}>
          {t("note.title")}
        </Button>
        {!isSetUp && (
          <Button
            variant="danger"
            icon={Trash2}
            onClick={() => open({ name: "preview", edits: [{ step, commands: [] }] })}
          >
            {t("steps.remove")}
          </Button>
        )}
      </Secret>
    </Dialog>
  );
}
