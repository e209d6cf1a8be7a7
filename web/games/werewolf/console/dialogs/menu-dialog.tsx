import {
  ArrowLeftRight,
  Flag,
  ListChecks,
  type LucideIcon,
  MessageCircle,
  QrCode,
  Scale,
  Star,
  Tag,
  UserRoundX,
  UsersRound,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { findPrompt, judgePrompts } from "../../../../../services/games/werewolf/rules/prompts.ts";
import styles from "../../../../features/judge/console/dialogs/dialogs.module.css";
import { MenuFoot } from "../../../../features/judge/console/dialogs/menu-foot.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { outOfTurnTypes } from "../questions/out-of-turn.tsx";
import { type OutOfTurnType, useSession } from "../session.ts";

const outOfTurnIcons: Readonly<Record<OutOfTurnType, LucideIcon>> = {
  claim: MessageCircle,
  "put-out": UserRoundX,
  "move-badge": Star,
  "call-result": Flag,
};

const dialogIcons = {
  steps: ListChecks,
  players: UsersRound,
  rules: Scale,
  particulars: Tag,
  screen: QrCode,
};

export function MenuDialog(): ReactNode {
  const t = useTranslations("console.menu");
  const { record, start, open } = useSession();
  const due = judgePrompts(record.state);
  const opener = (name: keyof typeof dialogIcons): ReactNode => (
    <Button icon={dialogIcons[name]} onClick={() => open({ name })}>
      {t(name)}
    </Button>
  );
  return (
    <Dialog title={t("title")} onClose={() => open(null)}>
      <div className={styles.menu}>
        <h3>{t("rulings")}</h3>
        {outOfTurnTypes.map((type) => (
          <Button
            key={type}
            icon={outOfTurnIcons[type]}
            disabled={!findPrompt(due, type)}
            onClick={() => start({ name: "aside", type })}
          >
            {t(type)}
          </Button>
        ))}
        <h3>{t("corrections")}</h3>
        {opener("steps")}
        <Button
          icon={ArrowLeftRight}
          disabled={Object.keys(record.state.roles).length === 0}
          onClick={() => start({ name: "swap-roles" })}
        >
          {t("swapRoles")}
        </Button>
        {opener("players")}
        {opener("rules")}
        <h3>{t("match")}</h3>
        {opener("screen")}
        {opener("particulars")}
      </div>
      <MenuFoot />
    </Dialog>
  );
}
