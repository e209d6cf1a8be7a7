import {
  ArrowLeftRight,
  Crosshair,
  ListPlus,
  type LucideIcon,
  MonitorPlay,
  Skull,
  Swords,
  Tag,
  Trash2,
  Users,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import styles from "../../../../features/judge/console/dialogs/dialogs.module.css";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { narrateStep } from "../death-list.tsx";
import { type RecordedStep, useSession } from "../session.ts";

function item(icon: LucideIcon, words: string, onClick: () => void): ReactNode {
  return (
    <Button icon={icon} onClick={onClick}>
      {words}
    </Button>
  );
}

export function MenuItems(): ReactNode {
  const t = useTranslations("console.menu");
  const correct = useTranslations("sanguoshaConsole.correct");
  const { record, start, open } = useSession();
  const isCast = record.steps.some(({ command }) => command.type === "cast");
  return (
    <>
      <h3>{t("corrections")}</h3>
      {isCast && item(ArrowLeftRight, correct("swap"), () => start({ name: "swap" }))}
      {isCast && item(Swords, correct("general"), () => start({ name: "general" }))}
      {item(Users, t("players"), () => open({ name: "players" }))}
      <h3>{t("match")}</h3>
      {item(MonitorPlay, t("screen"), () => open({ name: "screen" }))}
      {item(Tag, t("particulars"), () => open({ name: "details" }))}
    </>
  );
}

/** The ways to correct one death. */
export function DeathDialog({ step }: { step: RecordedStep }): ReactNode {
  const t = useTranslations("sanguoshaConsole.correct");
  const say = useWording();
  const { record, texts, start, open } = useSession();
  const words = narrateStep(step, record.state, texts);
  const edits = [{ step: step.id, commands: [] }];
  return (
    <Dialog title={words ? say(words) : t("death")} onClose={() => open(null)}>
      <div className={styles.menu}>
        {item(Crosshair, t("killer"), () => start({ name: "killer", step }))}
        {item(Skull, t("death"), () => start({ name: "death", step }))}
        {item(ListPlus, t("insert"), () => start({ name: "insert", step }))}
        {item(Trash2, t("remove"), () => open({ name: "preview", edits }))}
      </div>
    </Dialog>
  );
}
