import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../../services/engine/contract.ts";
import type {
  Command,
  SeatChoices,
} from "../../../../../../services/games/werewolf/rules/commands.ts";
import { werewolf } from "../../../../../../services/games/werewolf/rules/game.ts";
import type { PromptOf } from "../../../../../../services/games/werewolf/rules/prompts.ts";
import { skillOf } from "../../../../../../services/games/werewolf/rules/skills/index.ts";
import type { State } from "../../../../../../services/games/werewolf/rules/state.ts";
import { freshDice } from "../../../../../shared/fresh-dice.ts";
import { useWording } from "../../../../../shared/i18n/wording.ts";
import { Button } from "../../../../../shared/ui/button.tsx";
import type { Arrow } from "../../../table/arrows.ts";
import { useQuestion } from "../question-context.tsx";
import { QuestionScreen } from "../question-screen.tsx";

interface Props {
  prompt: PromptOf<"pack-picks">;
  onLeave: () => void;
}

/** The lot is the judge's to draw, and drawing it here keeps the night going with no connection. */
function withLot(state: State, command: Command): Command {
  const context = { now: new Date().toISOString(), dice: freshDice };
  const decision = werewolf.decide(state, command, context);
  return decision.ok ? werewolf.withDraws(command, decision.facts) : command;
}

/** Each wolf's pick in turn, for the house rule to settle. */
export function PackPicks({ prompt, onLeave }: Props): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { state, answer } = useQuestion();
  const [picks, setPicks] = useState<SeatChoices>({});
  const [wolf = 0, ...later] = prompt.pack.filter((seat) => !(seat in picks));

  function onTap(target: Seat | null): void {
    const all = { ...picks, [wolf]: target };
    if (later.length > 0) setPicks(all);
    else answer(withLot(state, { type: "pack-picks", picks: all }));
  }

  const arrows = Object.entries(picks).flatMap(([from, to]): Arrow[] => {
    return to === null ? [] : [{ kind: "knife", from: Number(from), to }];
  });
  return (
    <QuestionScreen
      secret
      question={t("call.pick", { seat: wolf })}
      arrows={arrows}
      pick={{ enabled: prompt.targets, onTap }}
    >
      <Button onClick={onLeave}>{t("back")}</Button>
      <Button onClick={() => onTap(null)}>{say(skillOf("knife").labels.pass)}</Button>
    </QuestionScreen>
  );
}
