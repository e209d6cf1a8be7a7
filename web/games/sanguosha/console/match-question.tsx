import { Gavel, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { MatchEnd } from "../../../features/judge/console/ending/match-end.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { DeathList } from "./death-list.tsx";
import { CastQuestion } from "./questions/cast-question.tsx";
import { castingOf, takenBack, useCasting } from "./questions/casting.ts";
import { DeathQuestion } from "./questions/death-question.tsx";
import { Question, Seats, type WayBack } from "./questions/question.tsx";
import { useSession } from "./session.ts";

/** What the match itself asks next. */
export function MatchQuestion(): ReactNode {
  const t = useTranslations("sanguoshaConsole");
  const { record, enter, open } = useSession();
  const [casting, setCasting] = useCasting();
  const { state, steps, undos, promptId } = record;
  const undone = steps.find(({ id }) => id === undos.at(-1)?.event)?.command.type;

  function undo(): void {
    // One tap back is the last general, and not all the identities and generals with it.
    if (undone === "cast") setCasting(takenBack(castingOf(state)));
    enter({ type: "undo" });
  }

  // Of a match played on phones, only the judge's own call can be taken back here.
  const mayUndo = state.physical ? undos.length > 0 : undone === "call-result";
  const back: WayBack = { name: "undo", run: mayUndo ? undo : undefined };

  const result = sanguosha.result(state);
  if (result) {
    const undoing = (
      <Button icon={Undo2} disabled={!back.run} onClick={back.run}>
        {t("undo")}
      </Button>
    );
    return <MatchEnd result={result} below={<DeathList />} back={undoing} />;
  }

  const call = (
    <Button icon={Gavel} onClick={() => open({ name: "call" })}>
      {t("call.title")}
    </Button>
  );
  if (!state.physical) {
    return (
      <Question question={t("onPhones")} back={back} actions={state.asking && call}>
        <Seats state={state} />
      </Question>
    );
  }
  if (!state.players[0]?.general) return <CastQuestion casting={casting} onChange={setCasting} />;
  return (
    <DeathQuestion
      key={promptId}
      state={state}
      back={back}
      above={<DeathList />}
      actions={call}
      onAnswer={enter}
    />
  );
}
