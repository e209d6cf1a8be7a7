import { Menu, NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import { dayOrNightName, stageName } from "../../../../services/games/werewolf/words/stages.ts";
import { Connection } from "../../../features/judge/console/connection.tsx";
import styles from "../../../features/judge/console/console.module.css";
import { HideRoles } from "../../../features/judge/console/hide-roles.tsx";
import type { OutboxSnapshot } from "../../../features/judge/outbox/outbox.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { IconButton } from "../../../shared/ui/button.tsx";
import { useSession } from "./session.ts";

export function Header({ snapshot }: { snapshot: OutboxSnapshot }): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { record, open } = useSession();
  const { state } = record;
  // A claim is made within a speech, and the note is for the speech.
  const noted = record.steps.findLast(({ command }) => command.type !== "claim");
  return (
    <header className={styles.header}>
      <IconButton icon={Menu} label={t("menu.title")} onClick={() => open({ name: "menu" })} />
      <h1>
        <small>{say(dayOrNightName(state.round, isNight(state) ? "night" : "day"))} </small>
        <span>{say(stageName(state))}</span>
      </h1>
      <Connection snapshot={snapshot} show={() => open({ name: "unsent" })} />
      <IconButton
        icon={NotebookPen}
        label={t("note.title")}
        onClick={() => noted && open({ name: "note", step: noted.id })}
      />
      <HideRoles />
    </header>
  );
}
