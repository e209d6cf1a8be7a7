import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import { appraise } from "../../../../../services/games/werewolf/scoring/lives/appraise.ts";
import { MatchEnd } from "../../../../features/judge/console/ending/match-end.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { useSession } from "../session.ts";
import { useQuestion } from "./question-context.tsx";

export function Over(): ReactNode {
  const t = useTranslations("console");
  const kindName = useTranslations("matches.kinds");
  const { record, open } = useSession();
  const { above, back } = useQuestion();
  const { steps, state } = record;
  const appraisal = useMemo(() => appraise(steps, state), [steps, state]);
  const result = werewolf.result(state);
  if (!result) return null;
  const tools = (
    <>
      <Button onClick={() => open({ name: "steps" })}>{t("menu.steps")}</Button>
      <Button onClick={() => open({ name: "details" })}>{kindName(record.kind)}</Button>
    </>
  );
  return <MatchEnd result={result} appraisal={appraisal} above={above} tools={tools} back={back} />;
}
