import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { textLimits, wordsOf } from "../../../../../services/engine/text.ts";
import { EditDialog } from "../../../../features/judge/console/dialogs/edit-dialog.tsx";
import { useAddress } from "../../../../shared/address/address.ts";
import { useDraft } from "../../../../shared/forms/use-draft.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { TextArea } from "../../../../shared/ui/field.tsx";
import type { NarratedStep } from "../narration.ts";
import { useSession } from "../session.ts";

export function NoteDialog({ narrated }: { narrated: NarratedStep }): ReactNode {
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
