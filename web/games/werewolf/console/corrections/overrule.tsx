import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Wording } from "../../../../../services/engine/wording.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import type { Skill } from "../../../../../services/games/werewolf/roles/skill.ts";
import type { CommandOf } from "../../../../../services/games/werewolf/rules/commands.ts";
import { skillOf } from "../../../../../services/games/werewolf/rules/skills/index.ts";
import type { Board } from "../../../../../services/games/werewolf/rules/state.ts";
import { winnerNames } from "../../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { nightArrows } from "../../table/arrows.ts";
import type { NarratedStep, RecordedStep } from "../narration.ts";
import { Choices, QuestionScreen } from "../questions/question-screen.tsx";
import { useSession } from "../session.ts";

interface Answer {
  readonly words: Wording;
  readonly shown: CommandOf<"act">["shown"];
}

function answersTo({ asks, shows }: Skill, board: Board): Answer[] {
  if (asks)
    return [true, false].map((answer) => ({ words: asks.describe(answer), shown: { answer } }));
  if (shows !== "side")
    return board.map(({ role }) => ({ words: roleName(role), shown: { role } }));
  return [
    { words: winnerNames.good, shown: { finding: "good" } },
    { words: winnerNames.wolves, shown: { finding: "wolf" } },
  ];
}

/** Whether a step's user was shown an answer, which the judge may then overrule. */
export function hasAnswer({ facts }: RecordedStep): boolean {
  return facts.some(
    (fact) => fact.type === "acted" && (fact.act.finding !== null || fact.act.answer !== undefined),
  );
}

/** Puts the judge's own answer to a check in the place of the rules', or takes it away again. */
export function Overrule({ narrated }: { narrated: NarratedStep }): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { record, enter, start, open } = useSession();
  const { step, after, words } = narrated;
  if (step.command.type !== "act") return null;
  const { shown: earlier, ...act } = step.command;

  function show(shown: Answer["shown"]): void {
    const edits = [{ step: step.id, commands: [shown ? { ...act, shown } : act] }];
    // The latest step has none after it to preview, and its user is waiting.
    if (step.id !== record.steps.at(-1)?.id) open({ name: "preview", edits });
    else if (enter({ type: "correct", edits, dropping: 0 })) start(null);
  }

  const answers = answersTo(skillOf(act.skill, after.board), after.board).map((answer) => (
    <Button key={answer.words.en} onClick={() => show(answer.shown)}>
      {say(answer.words)}
    </Button>
  ));
  return (
    <QuestionScreen
      secret
      state={after}
      arrows={nightArrows(after)}
      question={t("overrule.question")}
      details={<Notice tone="warning">{t("correct.was", { words: say(words) })}</Notice>}
      tools={<Choices>{answers}</Choices>}
    >
      {earlier && <Button onClick={() => show(undefined)}>{t("overrule.byRule")}</Button>}
    </QuestionScreen>
  );
}
