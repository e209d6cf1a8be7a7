import type { useTranslations } from "next-intl";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { SkillId } from "../../../../../services/games/werewolf/roles/skill.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { findPrompt, type Prompt } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { skillOf } from "../../../../../services/games/werewolf/rules/skills/index.ts";

type Words = ReturnType<typeof useTranslations<"live.ask">>;

/** One legal answer. Its `label` is the same for every seat that is asked the same thing. */
export interface AnswerOption {
  readonly label: string;
  readonly command: Command;
  /** Given by tapping this seat on the table, rather than a button. */
  readonly target?: Seat;
  /** A slip would be fatal, so it is confirmed first. */
  readonly grave?: boolean;
  readonly primary?: boolean;
}

export interface SeatQuestion {
  readonly words: string;
  readonly choices: readonly AnswerOption[];
}

const pass: Command = { type: "pass" };

/** A poison, or a skill whose answer is shown at once, and so cannot be taken back. */
function isGrave(skill: SkillId): boolean {
  return skill.endsWith("poison") || skillOf(skill).shows !== undefined;
}

function nightQuestion(t: Words, prompts: readonly Prompt[]): SeatQuestion {
  const acts = prompts.flatMap((prompt) => (prompt.type === "act" ? [prompt] : []));
  const choices = acts.flatMap(({ skill, targets }) => {
    return targets.map((seat): AnswerOption => {
      const command: Command = { type: "act", skill, target: seat };
      const label = t(`act.${skill}`, { seat });
      // The table is left to the poison, which may name the same seat.
      if (skill === "antidote") return { label, command };
      return { label, command, target: seat, grave: isGrave(skill) };
    });
  });
  const skill = acts.at(-1)?.skill;
  const idle = { label: skill ? t(`idle.${skill}`) : t("nothing"), command: pass };
  const words = skill ? t(`night.${skill}`) : t("noSkill");
  return { words, choices: findPrompt(prompts, "pass") ? [...choices, idle] : choices };
}

function dayQuestion(t: Words, prompt: Prompt, seat: Seat): SeatQuestion | null {
  switch (prompt.type) {
    case "stand": {
      const stand: AnswerOption = { label: t("stand"), command: { type: "stand", seats: [seat] } };
      const stay: AnswerOption = { label: t("stay"), command: { type: "stand", seats: [] } };
      return { words: t("standing"), choices: [stay, stand] };
    }
    case "order": {
      const choices = prompt.orders.map(({ first, direction }): AnswerOption => {
        return {
          label: t(direction, { seat: first }),
          command: { type: "order", first, direction },
        };
      });
      return { words: t("order"), choices };
    }
    case "speak":
      return { words: t("speak"), choices: [{ label: t("done"), command: pass, primary: true }] };
    case "vote": {
      const ballot = (target: Seat | null): Command => ({
        type: "vote",
        ballots: { [seat]: target },
      });
      const choices = prompt.targets.map((target): AnswerOption => {
        return { label: t("ballot", { seat: target }), command: ballot(target), target };
      });
      const abstain = { label: t("abstain"), command: ballot(null) };
      return { words: t(prompt.poll), choices: [...choices, abstain] };
    }
    case "shoot": {
      const choices = prompt.targets.map((target): AnswerOption => {
        const command: Command = { type: "shoot", seat, target };
        return { label: t("shot", { seat: target }), command, target, grave: true };
      });
      return { words: t("shoot"), choices: [...choices, { label: t("holdFire"), command: pass }] };
    }
    case "pass-badge": {
      const choices = [...prompt.heirs, null].map((to): AnswerOption => {
        const label = to === null ? t("tear") : t("heir", { seat: to });
        return { label, command: { type: "pass-badge", to }, target: to ?? undefined, grave: true };
      });
      return { words: t("badge"), choices };
    }
    default:
      return null;
  }
}

/** The one thing that the table is waiting to hear from this seat. */
export function questionOf(
  t: Words,
  seat: Seat,
  prompts: readonly Prompt[],
  night: boolean,
): SeatQuestion | null {
  const mayPass = findPrompt(prompts, "pass") !== undefined;
  if (night) return mayPass || findPrompt(prompts, "act") ? nightQuestion(t, prompts) : null;
  const [asked] = prompts.flatMap((prompt) => dayQuestion(t, prompt, seat) ?? []);
  if (asked || !mayPass) return asked ?? null;
  return { words: t("cards"), choices: [{ label: t("ready"), command: pass, primary: true }] };
}

/** The fields of a command that has been to the server may come back in another order. */
export function isChosen({ command }: AnswerOption, answer: Command | null): boolean {
  const fields = (of: Command): string => JSON.stringify(Object.entries(of).sort());
  return answer !== null && fields(answer) === fields(command);
}
