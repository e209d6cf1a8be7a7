import type { Seat } from "../../../../../services/engine/contract.ts";
import {
  findPrompt,
  type Prompt,
  type PromptOf,
} from "../../../../../services/games/werewolf/rules/prompts.ts";
import { daySkillOf } from "../../../../../services/games/werewolf/rules/skills/index.ts";
import { current } from "../../../../../services/games/werewolf/rules/stage.ts";
import { seatList } from "../../../../../services/games/werewolf/words/seats.ts";
import { type AnswerOption, type Asking, oneOf, pass, type SeatQuestion } from "./question.ts";

function voteQuestion({ t }: Asking, prompt: PromptOf<"vote">, seat: Seat): SeatQuestion {
  const ballot = (target: Seat | null): AnswerOption => ({
    label: target === null ? t("abstain") : t("ballot", { seat: target }),
    command: { type: "vote", ballots: { [seat]: target } },
  });
  return { words: t(prompt.poll), table: oneOf(prompt.targets, ballot), buttons: [ballot(null)] };
}

function badgeQuestion({ t }: Asking, heirs: readonly Seat[]): SeatQuestion {
  const handover = (to: Seat | null): AnswerOption => ({
    label: to === null ? t("tear") : t("heir", { seat: to }),
    command: { type: "pass-badge", to },
    grave: true,
  });
  return { words: t("badge"), table: oneOf(heirs, handover), buttons: [handover(null)] };
}

/** In the speeches a day skill is an interruption, and nobody waits for it. */
function skillQuestion({ t, say }: Asking, prompt: PromptOf<"declare">): SeatQuestion | null {
  const { name, moment } = daySkillOf(prompt.skill);
  if (moment === "speeches") return null;
  const skill = say(name);
  const command = { type: "declare", skill: prompt.skill, seat: prompt.seat } as const;
  const declines = moment === "ballots" ? [{ label: t("decline"), command: pass }] : [];
  if (!prompt.targets) {
    const buttons = [...declines, { label: skill, command, grave: true }];
    return { words: t("declare", { skill }), buttons };
  }
  const table = oneOf(prompt.targets, (target) => {
    const label = t("deed", { verb: skill, named: say(seatList([target])) });
    return { label, command: { ...command, target }, grave: true };
  });
  return {
    words: t("declareOn", { skill }),
    must: declines.length === 0,
    table,
    buttons: declines,
  };
}

function debateQuestion({ t, state }: Asking): SeatQuestion | null {
  const now = current(state);
  if (now.name !== "debate-vote") return null;
  const buttons = [now.seat, now.target].map((seat): AnswerOption => {
    const won = seat === now.seat;
    return { label: t("backs", { seat }), command: { type: "settle-debate", won } };
  });
  return { words: t("debate"), buttons };
}

function promptQuestion(asking: Asking, prompt: Prompt, seat: Seat): SeatQuestion | null {
  const { t } = asking;
  switch (prompt.type) {
    case "stand": {
      const stand: AnswerOption = { label: t("stand"), command: { type: "stand", seats: [seat] } };
      const stay: AnswerOption = { label: t("stay"), command: { type: "stand", seats: [] } };
      return { words: t("standing"), buttons: [stay, stand] };
    }
    case "order": {
      const buttons = prompt.orders.map(({ first, direction }): AnswerOption => {
        const label = t(direction, { seat: first });
        return { label, command: { type: "order", first, direction } };
      });
      return { words: t("order"), buttons };
    }
    case "vote":
      return voteQuestion(asking, prompt, seat);
    case "shoot": {
      const table = oneOf(prompt.targets, (target) => {
        const label = t("shot", { seat: target });
        return { label, command: { type: "shoot", seat, target }, grave: true };
      });
      return { words: t("shoot"), table, buttons: [{ label: t("holdFire"), command: pass }] };
    }
    case "pass-badge":
      return badgeQuestion(asking, prompt.heirs);
    case "declare":
      return skillQuestion(asking, prompt);
    case "settle-debate":
      return debateQuestion(asking);
    default:
      return null;
  }
}

export function dayQuestion(
  asking: Asking,
  prompts: readonly Prompt[],
  seat: Seat,
): SeatQuestion | null {
  const { t, state } = asking;
  const [asked] = prompts.flatMap((prompt) => promptQuestion(asking, prompt, seat) ?? []);
  if (asked || !findPrompt(prompts, "pass")) return asked ?? null;
  if (state.round === 0) {
    return { words: t("cards"), buttons: [{ label: t("ready"), command: pass, primary: true }] };
  }
  const words = t(findPrompt(prompts, "speak") ? "speak" : "gesture");
  return { words, buttons: [{ label: t("done"), command: pass, primary: true }] };
}
