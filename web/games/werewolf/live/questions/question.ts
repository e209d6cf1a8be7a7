import type { useTranslations } from "next-intl";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Wording } from "../../../../../services/engine/wording.ts";
import type { SeatCount } from "../../../../../services/games/werewolf/roles/skill.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";

/** What a question is worded from. `state` is common knowledge. */
export interface Asking {
  readonly t: ReturnType<typeof useTranslations<"live.ask">>;
  say(words: Wording): string;
  readonly state: State;
}

/** One legal answer. Its `label` is the same for every seat that is asked the same thing. */
export interface AnswerOption {
  readonly label: string;
  readonly command: Command;
  /** Given by tapping these seats on the table, rather than a button. */
  readonly seats?: readonly Seat[];
  /** A slip would be fatal, so it is confirmed first. */
  readonly grave?: boolean;
  readonly primary?: boolean;
}

/** The answers that are given on the table. */
export interface TableChoice {
  readonly targets: readonly Seat[];
  readonly count: SeatCount;
  optionOf(seats: readonly Seat[]): AnswerOption;
}

export interface SeatQuestion {
  readonly words: string;
  /** With no answer, it falls by lot. */
  readonly must?: boolean;
  readonly table?: TableChoice;
  readonly buttons: readonly AnswerOption[];
}

export const pass: Command = { type: "pass" };

export function oneOf(
  targets: readonly Seat[],
  optionOf: (seat: Seat) => AnswerOption,
): TableChoice {
  return {
    targets,
    count: { least: 1, most: 1 },
    optionOf: ([seat = 0]) => ({ ...optionOf(seat), seats: [seat] }),
  };
}

/** The fields of a command that has been to the server may come back in another order. */
function isSameAnswer(one: Command, other: Command): boolean {
  const fields = (of: Command): string => JSON.stringify(Object.entries(of).sort());
  return fields(one) === fields(other);
}

/** The option that gave this answer. */
export function optionFor(
  { table, buttons }: SeatQuestion,
  answer: Command,
): AnswerOption | undefined {
  const several = answer.type === "act" ? answer.targets : undefined;
  const tapped = several ? [several] : (table?.targets.map((seat) => [seat]) ?? []);
  const options = [...buttons, ...tapped.flatMap((seats) => table?.optionOf(seats) ?? [])];
  return options.find(({ command }) => isSameAnswer(command, answer));
}
