import type { ReactNode } from "react";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import {
  findPrompt,
  judgePrompts,
  type Prompt,
  type PromptOf,
} from "../../../../../services/games/werewolf/rules/prompts.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { requiredContext } from "../../../../shared/ui/required-context.ts";

interface Setting {
  /** The point of the match that the question is about: an earlier one, in a correction. */
  readonly state: State;
  /** Whether the table is at this question now. */
  readonly live?: boolean;
  /** Names the question, so that a half-entered answer can outlast a reload. */
  readonly id?: string;
  /** The answer given before, to start from. */
  readonly previous?: Command | null;
  readonly answer: (command: Command, note?: string) => void;
  /** Goes above the question. */
  readonly above?: ReactNode;
  /** The way back, always in the same corner. */
  readonly back: ReactNode;
}

/** What a question works from, so that the same one serves in play and in a correction. */
interface QuestionState extends Setting {
  readonly prompts: readonly Prompt[];
  offered<Type extends Prompt["type"]>(type: Type): PromptOf<Type> | undefined;
}

const [QuestionContext, useQuestion] = requiredContext<QuestionState>("a question");

export { useQuestion };

export function QuestionProvider(props: Setting & { children: ReactNode }): ReactNode {
  const { children, ...setting } = props;
  const due = judgePrompts(setting.state);
  const asked: QuestionState = {
    ...setting,
    prompts: due,
    offered: (type) => findPrompt(due, type),
  };
  return <QuestionContext value={asked}>{children}</QuestionContext>;
}
