import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { textLimits, wordsOf } from "../../../../../services/engine/text.ts";
import { switchNames } from "../../../../../services/games/werewolf/rules/house-rules.ts";
import { EditDialog } from "../../../../features/judge/console/dialogs/dialog-frames.tsx";
import { useAddress } from "../../../../shared/address/address.ts";
import { useDraft } from "../../../../shared/forms/use-draft.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { TextArea } from "../../../../shared/ui/field.tsx";
import { Switches } from "../../new-match/house-rules.tsx";
import { switchesFor } from "../../new-match/switches-for.ts";
import { PreviewDialog } from "../corrections/preview-dialog.tsx";
import { StepDialog, StepList } from "../corrections/step-list.tsx";
import { type NarratedStep, narrateSteps } from "../narration.ts";
import { useSession, type WholeSession } from "../session.ts";

function NoteDialog({ narrated }: { narrated: NarratedStep }): ReactNode {
  const t = useTranslations("console.note");
  const say = useWording();
  const { record, texts, hideRoles, enter } = useSession();
  const { id: step, command } = narrated.step;
  const note = record.notes.find((noted) => noted.step === step)?.note;
  const saved = note ? wordsOf(note, texts) : "";
  const { match } = useAddress();
  const [typed, setTyped, forget] = useDraft(`note/${match}/${step}`, saved, "tab");
  const field = useRef<HTMLTextAreaElement>(null);
  const text = typed.trim();

  function save(): void {
    enter({ type: "annotate", step, note: text ? { text } : null });
    forget();
  }

  useEffect(() => field.current?.focus(), []);

  return (
    <EditDialog title={t("title")} ready={text !== saved} onSave={save}>
      <TextArea
        ref={field}
        label={say(hideRoles && command.type !== "speak" ? narrated.half : narrated.words)}
        hint={t("hint")}
        rows={4}
        maxLength={textLimits.note}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </EditDialog>
  );
}

/** The match is judged again under the new rules, so this is a correction like any other. */
function RulesDialog(): ReactNode {
  const t = useTranslations("console.menu");
  const { record, open } = useSession();
  const { board, rules: saved } = record.state;
  const [rules, setRules] = useState(saved);
  const edits = record.steps.slice(0, 1).map(({ id }) => {
    return { step: id, commands: [{ type: "set-up", board, rules } as const] };
  });
  return (
    <EditDialog
      title={t("rules")}
      ready={switchNames.some((name) => rules[name] !== saved[name])}
      onSave={() => open({ name: "preview", edits })}
    >
      <Switches rules={rules} names={switchesFor(board, rules)} onChange={setRules} />
    </EditDialog>
  );
}

export function OpenDialog({ dialog, outbox }: Pick<WholeSession, "dialog" | "outbox">): ReactNode {
  const t = useTranslations("console");
  const { record, texts, open } = useSession();
  switch (dialog?.name) {
    case "steps":
      return (
        <Dialog title={t("steps.title")} onClose={() => open(null)}>
          <StepList />
        </Dialog>
      );
    case "step":
    case "note": {
      const narrated = narrateSteps(record.steps, texts).find(
        ({ step }) => step.id === dialog.step,
      );
      return (
        narrated &&
        (dialog.name === "step" ? (
          <StepDialog narrated={narrated} />
        ) : (
          <NoteDialog narrated={narrated} />
        ))
      );
    }
    case "preview":
      return <PreviewDialog edits={dialog.edits} outbox={outbox} />;

    case "rules":
      return <RulesDialog />;

    default:
      return null;
  }
}
