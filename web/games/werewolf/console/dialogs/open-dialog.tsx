import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ScreenDialog } from "../../../../features/judge/console/dialogs/screen-dialog.tsx";
import {
  DetailsDialog,
  PlayersDialog,
} from "../../../../features/judge/console/dialogs/set-up-dialogs.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { PreviewDialog } from "../corrections/preview-dialog.tsx";
import { StepDialog } from "../corrections/step-dialog.tsx";
import { StepList } from "../corrections/step-list.tsx";
import { narrateSteps } from "../narration.ts";
import { type ConsoleDialog, useSession } from "../session.ts";
import { MenuDialog } from "./menu-dialog.tsx";
import { NoteDialog } from "./note-dialog.tsx";
import { RulesDialog } from "./rules-dialog.tsx";

export function OpenSheet({ sheet, path }: { sheet: ConsoleDialog; path: string }): ReactNode {
  const t = useTranslations("console");
  const { record, texts, open } = useSession();
  switch (sheet.name) {
    case "menu":
      return <MenuDialog />;
    case "steps":
      return (
        <Dialog title={t("steps.title")} onClose={() => open(null)}>
          <StepList />
        </Dialog>
      );
    case "step":
    case "note": {
      const narrated = narrateSteps(record.steps, texts).find(({ step }) => step.id === sheet.step);
      return (
        narrated &&
        (sheet.name === "step" ? (
          <StepDialog narrated={narrated} />
        ) : (
          <NoteDialog narrated={narrated} />
        ))
      );
    }
    case "preview":
      return <PreviewDialog edits={sheet.edits} />;
    case "players":
      return <PlayersDialog />;
    case "rules":
      return <RulesDialog />;
    case "particulars":
      return <DetailsDialog />;
    case "screen":
      return <ScreenDialog path={path} />;
    default:
      return null;
  }
}
