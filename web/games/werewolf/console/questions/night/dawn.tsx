import { Sun } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../../services/engine/contract.ts";
import type { PromptOf } from "../../../../../../services/games/werewolf/rules/prompts.ts";
import type { Fate } from "../../../../../../services/games/werewolf/rules/state.ts";
import { explainNight } from "../../../../../../services/games/werewolf/words/dawn.ts";
import { narrateNotice } from "../../../../../../services/games/werewolf/words/night.ts";
import { seatList } from "../../../../../../services/games/werewolf/words/seats.ts";
import { useWording } from "../../../../../shared/i18n/wording.ts";
import { Button } from "../../../../../shared/ui/button.tsx";
import { Notice } from "../../../../../shared/ui/notice.tsx";
import { nightArrows } from "../../../table/arrows.ts";
import { factsOf } from "../../corrections/preview.ts";
import { useQuestion } from "../question-context.tsx";
import { QuestionScreen } from "../question-screen.tsx";
import { Ruling } from "../ruling.tsx";
import styles from "./dawn.module.css";

function seatsOf(fates: readonly Fate[] = []): Seat[] {
  return fates.map(({ seat }) => seat);
}

/** Why each seat dies or is spared, and what else the day will open with. */
function Reasons(): ReactNode {
  const t = useTranslations("console.dawn");
  const say = useWording();
  const { state } = useQuestion();
  const dawn = factsOf(state, { type: "dawn" }).find((fact) => fact.type === "day-broke");
  const lines = [
    ...explainNight(state).map(say),
    ...(dawn?.notices ?? []).map((notice) => t("announces", { words: say(narrateNotice(notice)) })),
  ];
  if (lines.length === 0) return null;
  return (
    <ul className={styles.reasons} aria-label={t("why")}>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function Dawn({ prompt }: { prompt: PromptOf<"dawn"> }): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { state, answer } = useQuestion();
  const [ruling, setRuling] = useState(false);
  const [dead, delayed] = [seatsOf(prompt.fates), seatsOf(prompt.delayed)];
  const later = delayed.length > 0 ? say(seatList(delayed)) : null;

  if (ruling) {
    return (
      <Ruling
        secret
        question={t("ruling.night")}
        seats={prompt.seats}
        start={[...dead, ...delayed]}
        nobody={t("dawn.peaceful")}
        reasons={[t("ruling.reasons.custom"), t("ruling.reasons.slip")]}
        onRule={(deaths, reason) => answer({ type: "dawn", ruling: { deaths, reason } })}
        onLeave={() => setRuling(false)}
      >
        {later && <Notice tone="warning">{t("dawn.stillDelayed", { seats: later })}</Notice>}
      </Ruling>
    );
  }
  const news =
    dead.length > 0 ? t("dawn.dead", { seats: say(seatList(dead)) }) : t("dawn.peaceful");
  return (
    <QuestionScreen
      secret
      question={later ? t("dawn.delayed", { news, seats: later }) : news}
      details={<Reasons />}
      arrows={nightArrows(state)}
    >
      <Button onClick={() => setRuling(true)}>{t("ruling.start")}</Button>
      <Button variant="primary" icon={Sun} onClick={() => answer({ type: "dawn" })}>
        {t("dawn.dawn")}
      </Button>
    </QuestionScreen>
  );
}
