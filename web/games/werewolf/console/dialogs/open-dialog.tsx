import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { PreviewDialog } from "../corrections/preview-dialog.tsx";
import { StepDialog, StepList } from "../corrections/step-list.tsx";
import { narrateSteps } from "../narration.ts";
import { useSession, type WholeSession } from "../session.ts";
import { NoteDialog } from "./note-dialog.tsx";
import { RulesDialog } from "./rules-dialog.tsx";

export function OpenDialog({ dialog }: Pick<WholeSession, "dialog">): ReactNode {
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
      return <PreviewDialog edits={dialog.edits} />;

    case "rules":
      return <RulesDialog />;

    default:
      return null;
  }
}
