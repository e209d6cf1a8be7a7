import { Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode, useState } from "react";
import { simulatedNow } from "../../../../../services/engine/bots/simulator.ts";
import { emptyRecord } from "../../../../../services/engine/history/record.ts";
import { werewolfPlayouts } from "../../../../../services/games/werewolf/coach/playout/rules.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../../services/games/werewolf/rules/facts.ts";
import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import type { Prompt } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { commandSchema } from "../../../../../services/games/werewolf/rules/schema.ts";
import { isNight } from "../../../../../services/games/werewolf/rules/stage.ts";
import type { Ending, State } from "../../../../../services/games/werewolf/rules/state.ts";
import { victories } from "../../../../../services/games/werewolf/words/names.ts";
import { narrate } from "../../../../../services/games/werewolf/words/narration.ts";
import { dayOrNightName, stageName } from "../../../../../services/games/werewolf/words/stages.ts";
import type { FullMatch } from "../../../../../services/matches/replies.ts";
import styles from "../../../../features/coach/branch/branch.module.css";
import { BotButtons, UndoButton } from "../../../../features/coach/branch/buttons.tsx";
import { BranchHeader } from "../../../../features/coach/branch/header.tsx";
import { branchPageOf } from "../../../../features/coach/branch/origin.tsx";
import {
  type BranchOrigin,
  useBranching,
} from "../../../../features/coach/branch/use-branching.ts";
import layout from "../../../../features/judge/console/console.module.css";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { type NarratedStep, narrateSteps } from "../../console/narration.ts";
import { Question } from "../../console/questions/question.tsx";
import { QuestionProvider } from "../../console/questions/question-context.tsx";
import { QuestionScreen } from "../../console/questions/question-screen.tsx";
import { type Session, SessionContext } from "../../console/session.ts";

const earlierLines = 4;

/** Giving the floor and waking a role with no skill are no choice to stop for. */
function tellsSomething(_state: State, facts: readonly Fact[]): boolean {
  return facts.some((fact) => !["spoke", "told"].includes(fact.type) && narrate(fact, {}) !== null);
}

/** The latest first. */
function Log({ told }: { told: readonly NarratedStep[] }): ReactNode {
  const t = useTranslations("branch");
  const say = useWording();
  const steps = told.toReversed();
  return (
    <div role="log" className={styles.log}>
      {steps.length === 0 && <p className={styles.note}>{t("instead")}</p>}
      {steps.map(({ step, half, words }, index) => (
        <Fragment key={step.id}>
          {half.en !== steps[index - 1]?.half.en && <h3>{say(half)}</h3>}
          <p>{say(words)}</p>
        </Fragment>
      ))}
    </div>
  );
}

function Over({ ending: { winner, winners } }: { ending: Ending }): ReactNode {
  const t = useTranslations();
  const trophy = <Trophy role="img" aria-label={t("console.over.won")} />;
  return (
    <QuestionScreen
      question={t("branch.over", { result: useWording()(victories[winner]) })}
      marks={Object.fromEntries(winners.map((seat) => [seat, trophy]))}
    />
  );
}

interface Props {
  match: FullMatch;
  origin: BranchOrigin<State, Command, Fact, Prompt>;
}

/** The console's own questions, as in a correction: with no clock, notes or outbox. */
function Table({ match, origin }: Props): ReactNode {
  const t = useTranslations("branch");
  const say = useWording();
  const branching = useBranching(origin);
  const { branch, fork, question, play } = branching;
  const { state } = branch;
  const { players, names, texts } = match;
  const [hideRoles, setHideRoles] = useState(false);

  const shared = origin.steps.slice(0, fork.at);
  const own = branch.steps.map((step, n) => ({
    ...step,
    id: `branch-${n}`,
    actor: {},
    at: simulatedNow,
  }));
  const steps = [...shared, ...own];
  const told = narrateSteps(steps, texts)
    .slice(fork.at)
    .filter(({ after, step }) => tellsSomething(after, step.facts));
  const real = own.length === 0 ? narrateSteps(origin.steps, texts)[fork.at] : undefined;
  const latest = real ?? told.at(-1);
  const session: Session = {
    record: { ...emptyRecord(werewolf), players, steps, state },
    texts,
    names,
    hideRoles,
    setHideRoles,
    offline: false,
    // Only the console's own menus, and questions that are live, reach these.
    enter: () => false,
    start() {},
    open() {},
  };
  const above = (
    <>
      {told.slice(-1 - earlierLines, -1).map(({ step, words }) => (
        <p key={step.id} className={styles.earlier}>
          {say(words)}
        </p>
      ))}
      <p className={styles.latest} aria-live="polite">
        {real && <b>{t("really")} </b>}
        {latest && say(latest.words)}
      </p>
      {real && <p className={styles.earlier}>{t("instead")}</p>}
    </>
  );
  return (
    <SessionContext value={session}>
      <div className={layout.console} data-theme={isNight(state) ? "dark" : undefined}>
        <main className={layout.main} data-branch={own.length}>
          <BranchHeader
            match={match}
            branching={branching}
            when={say(dayOrNightName(state.round, isNight(state) ? "night" : "day"))}
            title={say(stageName(state))}
            log={<Log told={told} />}
          />
          <BotButtons branching={branching} isStop={tellsSomething} />
          <QuestionProvider
            state={state}
            previous={real?.step.command}
            answer={(command) => play(command)}
            above={above}
            back={<UndoButton {...branching} />}
          >
            {state.ending ? <Over ending={state.ending} /> : <Question key={question} />}
          </QuestionProvider>
        </main>
        <aside className={layout.side} aria-label={t("log")}>
          <h2>{t("log")}</h2>
          <Log told={told} />
        </aside>
      </div>
    </SessionContext>
  );
}

export const WerewolfBranch = branchPageOf(werewolfPlayouts, commandSchema, Table);
