import { Bot, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import { samePeriod } from "../../../../services/engine/playout/rules.ts";
import { freshDice } from "../../../shared/fresh-dice.ts";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./branch.module.css";
import type { Branching } from "./use-branching.ts";

interface Props<State, Command extends Typed, Fact extends Typed, Prompt extends Typed> {
  branching: Branching<State, Command, Fact, Prompt>;
  /** Whether one tap of "one step" may stop here. */
  isStop(state: State, facts: readonly Fact[]): boolean;
}

export function BotButtons<State, Command extends Typed, Fact extends Typed, Prompt extends Typed>({
  branching: { branch, moveTo },
  isStop,
}: Props<State, Command, Fact, Prompt>): ReactNode {
  const t = useTranslations("branch.bots");
  const { game, periodOf } = branch.playoutRules;
  const period = periodOf(branch.state);
  const strides = {
    step: isStop,
    stretch: (state: State) => !samePeriod(period, periodOf(state)),
    end: () => false,
  };
  const { over } = game.outline(branch.state);
  return (
    <fieldset className={styles.bots} aria-label={t("label")}>
      <span>
        <Bot /> {t("label")}
      </span>
      {(["step", "stretch", "end"] as const).map((stride) => (
        <Button
          key={stride}
          disabled={over || (stride === "stretch" && !period)}
          onClick={() => moveTo(branch.playBots(strides[stride], freshDice))}
        >
          {t(stride, { part: period?.part ?? "round" })}
        </Button>
      ))}
    </fieldset>
  );
}

export function UndoButton({ undo, trail }: Pick<Branching, "undo" | "trail">): ReactNode {
  const t = useTranslations("branch");
  return (
    <Button icon={Undo2} disabled={!undo} onClick={undo ?? undefined}>
      {t(trail.length > 1 ? "undo" : "earlier")}
    </Button>
  );
}
