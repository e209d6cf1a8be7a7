import { Sun } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { PromptOf } from "../../../../../../services/games/werewolf/rules/prompts.ts";
import { seatList } from "../../../../../../services/games/werewolf/words/seats.ts";
import { useWording } from "../../../../../shared/i18n/wording.ts";
import { Button } from "../../../../../shared/ui/button.tsx";
import { nightArrows } from "../../../table/arrows.ts";
import { useQuestion } from "../question-context.tsx";
import { QuestionScreen } from "../question-screen.tsx";
import { Ruling } from "../ruling.tsx";

export function Dawn({ prompt }: { prompt: PromptOf<"dawn"> }): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { state, answer } = useQuestion();
  const [ruling, setRuling] = useState(false);
  const dead = prompt.fates.map(({ seat }) => seat);

  if (ruling) {
    return (
      <Ruling
        secret
        question={t("ruling.night")}
        seats={prompt.seats}
        start={dead}
        nobody={t("dawn.peaceful")}
        reasons={[t("ruling.reasons.custom"), t("ruling.reasons.slip")]}
        onRule={(deaths, reason) => answer({ type: "dawn", ruling: { deaths, reason } })}
        onLeave={() => setRuling(false)}
      />
    );
  }
  return (
    <QuestionScreen
      secret
      question={
        dead.length > 0 ? t("dawn.dead", { seats: say(seatList(dead)) }) : t("dawn.peaceful")
      }
      arrows={nightArrows(state)}
    >
      <Button onClick={() => setRuling(true)}>{t("ruling.start")}</Button>
      <Button variant="primary" icon={Sun} onClick={() => answer({ type: "dawn" })}>
        {t("dawn.dawn")}
      </Button>
    </QuestionScreen>
  );
}
