import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Wording } from "../../../../../services/engine/wording.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import type { CommandOf } from "../../../../../services/games/werewolf/rules/commands.ts";
import { skillOf } from "../../../../../services/games/werewolf/rules/skills/index.ts";
import type { Board } from "../../../../../services/games/werewolf/rules/state.ts";
import { findingNames } from "../../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import type { AnswerOption } from "../questions/question.ts";
import { useLiveMatch } from "../use-live-match.ts";
import styles from "./judge.module.css";

type Shown = CommandOf<"act">["shown"];

/** Every answer that this skill could be given. */
function answersTo(id: string, board: Board): [Wording, Shown][] {
  const { shows, asks } = skillOf(id, board);
  if (asks) return [true, false].map((answer) => [asks.describe(answer), { answer }]);
  if (shows === "side") {
    return (["good", "wolf"] as const).map((finding) => [findingNames[finding], { finding }]);
  }
  return shows ? board.map(({ role }) => [roleName(role), { role }]) : [];
}

interface Props {
  /** The choice that the judge is about to confirm for a seat. */
  choice: AnswerOption;
  onGive: (choice: AnswerOption) => void;
}

/** Confirms a check with an answer of the judge's own. */
export function Overrule({ choice, onGive }: Props): ReactNode {
  const t = useTranslations("live.judge");
  const say = useWording();
  const { board } = useLiveMatch().common.state;
  const [open, setOpen] = useState(false);
  const { command, label } = choice;
  if (command.type !== "act") return null;
  const answers = answersTo(command.skill, board);
  if (answers.length === 0) return null;
  return (
    <>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        {t("overrule")}
      </Button>
      {open && (
        <Dialog title={t("overruleTitle", { choice: label })} onClose={() => setOpen(false)}>
          <p>{t("overruleHint")}</p>
          <div className={styles.answers}>
            {answers.map(([name, shown]) => (
              <Button
                key={name.en}
                onClick={() => onGive({ label, command: { ...command, shown } })}
              >
                {say(name)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
