import { ListPlus, NotebookPen, PencilLine, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { current } from "../../../../../services/games/werewolf/rules/stage.ts";
import { Secret } from "../../../../features/judge/console/dialogs/secret.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import type { NarratedStep } from "../narration.ts";
import { useSession } from "../session.ts";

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
        {current(narrated.after).name === "speeches" && (
          <Button icon={ListPlus} onClick={() => start({ name: "insert", step, edits: [] })}>
            {t("steps.insert")}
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
