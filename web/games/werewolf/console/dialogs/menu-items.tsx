import {
  ArrowLeftRight,
  Ban,
  Flag,
  ListChecks,
  type LucideIcon,
  MessageCircle,
  QrCode,
  Radio,
  Scale,
  Split,
  Star,
  Tag,
  UserRoundX,
  UsersRound,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { findPrompt, judgePrompts } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { outOfTurnTypes } from "../questions/out-of-turn.tsx";
import { type OutOfTurnType, useSession } from "../session.ts";

const outOfTurnIcons: Readonly<Record<OutOfTurnType, LucideIcon>> = {
  claim: MessageCircle,
  disqualify: Ban,
  "put-out": UserRoundX,
  "move-badge": Star,
  "call-result": Flag,
};

const dialogIcons = {
  steps: ListChecks,
  players: UsersRound,
  rules: Scale,
  screen: QrCode,
  broadcast: Radio,
};

export function MenuItems(): ReactNode {
  const t = useTranslations("console.menu");
  const label = useTranslations("console");
  const { record, enter, start, open } = useSession();
  const due = judgePrompts(record.state);
  const opener = (name: keyof typeof dialogIcons): ReactNode => (
    <Button icon={dialogIcons[name]} onClick={() => open({ name })}>
      {t(name)}
    </Button>
  );
  return (
    <>
      <h3>{t("rulings")}</h3>
      {outOfTurnTypes.map((type) => (
        <Button
          key={type}
          icon={outOfTurnIcons[type]}
          disabled={!findPrompt(due, type)}
          onClick={() => start({ name: "out-of-turn", type })}
        >
          {t(type)}
        </Button>
      ))}
      {findPrompt(due, "call-pk") && (
        <Button icon={Split} onClick={() => enter({ type: "call-pk" }) && open(null)}>
          {label("callPk")}
        </Button>
      )}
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
      {!record.live && opener("broadcast")}
      <Button icon={Tag} onClick={() => open({ name: "details" })}>
        {t("particulars")}
      </Button>
    </>
  );
}
