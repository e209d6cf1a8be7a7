import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import type { Skill } from "../../../../../services/games/werewolf/roles/skill.ts";
import type { CommandOf } from "../../../../../services/games/werewolf/rules/commands.ts";
import { seatsNamed } from "../../../../../services/games/werewolf/rules/night/choices.ts";
import {
  findPrompt,
  type Prompt,
  type PromptOf,
} from "../../../../../services/games/werewolf/rules/prompts.ts";
import { inOrder } from "../../../../../services/games/werewolf/rules/seats.ts";
import { seatCountOf, skillOf } from "../../../../../services/games/werewolf/rules/skills/index.ts";
import { seatList } from "../../../../../services/games/werewolf/words/seats.ts";
import {
  type AnswerOption,
  type Asking,
  pass,
  type SeatQuestion,
  type TableChoice,
} from "./question.ts";

type Deed = CommandOf<"act">;

/** Such as `刀4号`, `交换2、5号`, `选女巫` or `顶盾`. */
export function deedName({ t, say, state }: Asking, deed: Deed): string {
  const verb = say(skillOf(deed.skill, state.board).labels.verb);
  if (deed.card !== undefined) return t("deed", { verb, named: say(roleName(deed.card)) });
  const seats = seatsNamed(deed);
  return seats.length > 0 ? t("deed", { verb, named: say(seatList(seats)) }) : verb;
}

/** It kills the one seat that it names, or its answer is shown at once and cannot be taken back. */
function isGrave(skill: Skill): boolean {
  const kills = skill.kind === "poison" || (skill.kind === "kill" && seatCountOf(skill).most === 1);
  return kills || skill.shows !== undefined || skill.asks !== undefined;
}

function optionOf(asking: Asking, skill: Skill, named: Partial<Deed>): AnswerOption {
  const command: Deed = { type: "act", skill: skill.id, ...named };
  return { label: deedName(asking, command), command, grave: isGrave(skill) };
}

/** An antidote leaves the table to the poison, which may name the same seat. */
function isTapped(skill: Skill): boolean {
  return seatCountOf(skill).most > 0 && skill.kind !== "antidote";
}

interface Offer {
  readonly skill: Skill;
  readonly prompt: PromptOf<"act">;
}

function buttonsOf(asking: Asking, { skill, prompt }: Offer): AnswerOption[] {
  if (prompt.cards) return prompt.cards.map((card) => optionOf(asking, skill, { card }));
  if (prompt.targets.length === 0) return [optionOf(asking, skill, {})];
  return prompt.targets.map((target) => optionOf(asking, skill, { target }));
}

function tableOf(asking: Asking, { skill, prompt }: Offer): TableChoice {
  const count = seatCountOf(skill);
  return {
    targets: prompt.targets,
    count,
    optionOf(seats) {
      const named = count.most > 1 ? { targets: inOrder(seats) } : { target: seats[0] };
      return { ...optionOf(asking, skill, named), seats };
    },
  };
}

function wordsOf({ t, say }: Asking, skills: readonly Skill[], asked: Skill): string[] {
  if (skills.some(({ kind }) => kind === "antidote")) {
    return [t(skills.length > 1 ? "potions" : "antidote")];
  }
  const { least, most } = seatCountOf(asked);
  const ask = say(asked.labels.ask);
  if (most === 0) return [ask];
  if (most === 1) return [ask, t("tap")];
  return [ask, least === most ? t("tapSeveral", { count: most }) : t("tapRange", { least, most })];
}

export function nightQuestion(asking: Asking, prompts: readonly Prompt[]): SeatQuestion | null {
  const { t, say, state } = asking;
  const mayPass = findPrompt(prompts, "pass") !== undefined;
  const offers = prompts.flatMap((prompt): Offer[] => {
    return prompt.type === "act" ? [{ skill: skillOf(prompt.skill, state.board), prompt }] : [];
  });
  const tapped = offers.findLast(({ skill }) => isTapped(skill));
  const asked = (tapped ?? offers.at(-1))?.skill;
  if (!asked) {
    const buttons = [{ label: t("nothing"), command: pass }];
    return mayPass ? { words: t("noSkill"), buttons } : null;
  }
  const skills = offers.map(({ skill }) => skill);
  const buttons = offers.flatMap((offer) => (offer === tapped ? [] : buttonsOf(asking, offer)));
  return {
    words: wordsOf(asking, skills, asked).join(t("gap")),
    must: !mayPass,
    table: tapped && tableOf(asking, tapped),
    buttons: mayPass ? [...buttons, { label: say(asked.labels.pass), command: pass }] : buttons,
  };
}
