import { type Charge, foulsOf, type GiveFoul } from "../../../../services/engine/history/fouls.ts";
import { type Texts, wordsOf } from "../../../../services/engine/text.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import type { ConsoleRecord } from "./session.ts";

type Standing = Pick<ConsoleRecord, "steps" | "fouls">;

/** `foul` is how the console words a put-out's reason when it is a foul. */
interface Words {
  readonly texts: Texts;
  readonly foul: string;
}

/** The fouls that a ruling carries: those that led to a DQ, or a put-out whose reason is a foul. */
export function chargesWith(command: Command, leading: readonly Charge[], words: Words): Charge[] {
  if (command.type === "disqualify") {
    return leading.filter(({ seat }) => command.seats.includes(seat));
  }
  if (command.type !== "put-out") return [];
  if (!wordsOf(command.reason, words.texts).startsWith(words.foul)) return [];
  return command.seats.map((seat) => ({ seat, name: null, points: 0, dq: true }));
}

function reasonOf(command: Command | undefined, texts: Texts): string | undefined {
  return command?.type === "put-out" ? wordsOf(command.reason, texts) : undefined;
}

/** A step that a correction enters loses the fouls that went with it, so they are given anew. */
export function foulsAfterCorrection(before: Standing, after: Standing, words: Words): GiveFoul[] {
  const tied = foulsOf(before).filter(({ stepAt }) => stepAt !== undefined);
  return after.steps.flatMap(({ id, at, command }) => {
    const old = before.steps.find((step) => step.id === id);
    if (old?.at === at) return [];
    const earlier = tied
      .filter(({ step }) => step === id)
      .map(({ id, step, place, stepAt, prompt, ...charge }) => charge);
    // The same reason is a foul still, in whichever language it was given.
    const wasFoul = earlier.length > 0 ? reasonOf(old?.command, words.texts) : undefined;
    const isSame = wasFoul !== undefined && wasFoul === reasonOf(command, words.texts);
    const charges = chargesWith(command, earlier, isSame ? { ...words, foul: wasFoul } : words);
    return charges.map((charge) => ({ type: "give-foul", ...charge, step: id, withStep: true }));
  });
}
