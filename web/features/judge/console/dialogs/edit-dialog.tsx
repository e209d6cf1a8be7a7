import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { useJudge } from "../judge.ts";

interface Props {
  title: string;
  /** Whether there is something that can be saved. */
  ready: boolean;
  /** The dialog closes first, so this may open another. */
  onSave: () => void;
  children: ReactNode;
}

export function EditDialog({ title, ready, onSave, children }: Props): ReactNode {
  const t = useTranslations("console");
  const { closeDialog } = useJudge();

  function save(): void {
    closeDialog();
    onSave();
  }

  const button = (
    <Button variant="primary" disabled={!ready} onClick={save}>
      {t("save")}
    </Button>
  );
  return (
    <Dialog title={title} onClose={closeDialog} actions={button}>
      {children}
    </Dialog>
  );
}
