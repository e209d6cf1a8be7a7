import { CloudCheck, CloudOff, CloudUpload, Eye, EyeOff, Menu, NotebookPen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isNight } from "../../services/games/werewolf/stage.ts";
import { halfName, stageName } from "../../services/games/werewolf/words/stages.ts";
import { useWording } from "../i18n/wording.ts";
import { Button, IconButton } from "../ui/button.tsx";
import styles from "./console.module.css";
import type { Snapshot } from "./outbox/outbox.ts";
import { useSession } from "./session.ts";

function Connection({ offline, ledger }: Snapshot): ReactNode {
  const t = useTranslations("console.unsent");
  const { open } = useSession();
  const count = ledger.unsent.length;
  const show = (): void => open({ name: "unsent" });
  if (offline) {
    return (
      <Button icon={CloudOff} className={styles.offline} aria-live="polite" onClick={show}>
        {t("offline", { count })}
      </Button>
    );
  }
  if (count === 0) return <IconButton icon={CloudCheck} label={t("saved")} onClick={show} />;
  return <IconButton icon={CloudUpload} label={t("sending")} onClick={show} />;
}

export function Header({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { record, hideRoles, setHideRoles, open } = useSession();
  const { state } = record;
  // A claim is made within a speech, and the note is for the speech.
  const noted = record.steps.findLast(({ command }) => command.type !== "claim");
  return (
    <header className={styles.header}>
      <IconButton icon={Menu} label={t("menu.title")} onClick={() => open({ name: "menu" })} />
      <h1>
        <small>{say(halfName(state.round, isNight(state) ? "night" : "day"))} </small>
        <span>{say(stageName(state))}</span>
      </h1>
      <Connection {...snapshot} />
      <IconButton
        icon={NotebookPen}
        label={t("note.title")}
        onClick={() => noted && open({ name: "note", step: noted.id })}
      />
      <IconButton
        icon={hideRoles ? EyeOff : Eye}
        label={t("hideRoles")}
        aria-pressed={hideRoles}
        onClick={() => setHideRoles(!hideRoles)}
      />
    </header>
  );
}
