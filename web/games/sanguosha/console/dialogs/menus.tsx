import {
  ArrowLeftRight,
  Crosshair,
  ListPlus,
  type LucideIcon,
  MonitorPlay,
  Radio,
  Skull,
  Swords,
  Tag,
  Trash2,
  Users,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { winnersOf } from "../../../../../services/games/sanguosha/rules/result/verdict.ts";
import type { State, Winner } from "../../../../../services/games/sanguosha/rules/state.ts";
import { victories } from "../../../../../services/games/sanguosha/words/identities.ts";
import { seatName } from "../../../../../services/games/sanguosha/words/names.ts";
import styles from "../../../../features/judge/console/dialogs/dialogs.module.css";
import { ReasonField } from "../../../../features/judge/reason-field.tsx";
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
      {record.state.physical && item(Radio, t("broadcast"), () => open({ name: "broadcast" }))}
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

interface Call {
  readonly winner: Winner;
  readonly usurper?: Seat;
}

/** A Usurper wins alone, and only while alive. */
function callsAt(state: State): Call[] {
  const usurpers = winnersOf(state, "usurper").map(
    (usurper): Call => ({ winner: "usurper", usurper }),
  );
  return [{ winner: "lord" }, { winner: "outlaw" }, ...usurpers, { winner: "draw" }];
}

/** Ends the match before the rules do. */
export function CallDialog(): ReactNode {
  const t = useTranslations("sanguoshaConsole.call");
  const say = useWording();
  const { record, enter, open } = useSession();
  const [reason, setReason] = useState("");
  const { state } = record;
  const twoUsurpers = winnersOf(state, "usurper").length > 1;

  function call(result: Call): void {
    open(null);
    enter({ type: "call-result", ...result, reason: { text: reason.trim() || t("usualReason") } });
  }

  return (
    <Dialog title={t("title")} onClose={() => open(null)}>
      <ReasonField
        label={t("reason")}
        placeholder={t("usualReason")}
        value={reason}
        onChange={setReason}
      />
      <div className={styles.menu}>
        {callsAt(state).map((result) => (
          <Button key={result.usurper ?? result.winner} onClick={() => call(result)}>
            {say(victories[result.winner])}
            {twoUsurpers && result.usurper && ` · ${say(seatName(state, result.usurper))}`}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
