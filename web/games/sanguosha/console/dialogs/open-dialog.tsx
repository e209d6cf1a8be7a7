import type { ReactNode } from "react";
import { ScreenDialog } from "../../../../features/judge/console/dialogs/screen-dialog.tsx";
import {
  DetailsDialog,
  PlayersDialog,
} from "../../../../features/judge/console/dialogs/set-up-dialogs.tsx";
import { UnsentDialog } from "../../../../features/judge/console/dialogs/unsent-dialog.tsx";
import { type ConsoleDialog, useSession } from "../session.ts";
import { narrateStep } from "../telling.ts";
import { CallDialog } from "./call-dialog.tsx";
import { DeathDialog, MenuDialog } from "./menus.tsx";
import { PreviewDialog } from "./preview-dialog.tsx";

export function OpenSheet({ sheet, path }: { sheet: ConsoleDialog; path: string }): ReactNode {
  const { outbox, texts } = useSession();
  switch (sheet.name) {
    case "menu":
      return <MenuDialog />;
    case "call":
      return <CallDialog />;
    case "death":
      return <DeathDialog step={sheet.step} />;
    case "preview":
      return <PreviewDialog edits={sheet.edits} />;
    case "players":
      return <PlayersDialog />;
    case "particulars":
      return <DetailsDialog />;
    case "screen":
      return <ScreenDialog path={path} />;
    case "unsent":
      return (
        <UnsentDialog
          outbox={outbox}
          tellLast={({ steps, state }) => {
            const step = steps.at(-1);
            return step && narrateStep(step, state, texts);
          }}
        />
      );
  }
}
