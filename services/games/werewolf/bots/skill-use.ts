import type { Command } from "../rules/commands.ts";
import { findPrompt } from "../rules/prompts.ts";
import { daySkillOf, skillOf } from "../rules/skills/index.ts";
import { namedBy } from "../rules/skills/uses.ts";
import { namedByAim } from "./by-aim.ts";
import type { BotContext } from "./context.ts";
import { commandFor, countOf, type Named, namedByLot, type Offer, offersIn } from "./offers.ts";
import type { Plan } from "./tactics/index.ts";

const pass: Command = { type: "pass" };

function namedFor(bot: BotContext, { tactics, skills }: Plan, offer: Offer): Named | null {
  const tactic = skills[offer.skill];
  if (!tactic) return namedByAim(bot, tactics, offer);
  const { targets = [], skill, type } = offer;
  const { aim } = type === "act" ? skillOf(skill, bot.state.board) : daySkillOf(skill);
  const named = tactic(bot, aim === "enemy" ? bot.unspared(targets) : targets);
  return Array.isArray(named) && named.length < countOf(offer).least ? null : named;
}

/** The first skill on offer that it has a use for. One that it `must` use falls by lot at worst. */
export function useSkill(bot: BotContext, plan: Plan, must: boolean): Command | null {
  const offers = offersIn(bot.view.prompts);
  for (const offer of offers) {
    const named = namedFor(bot, plan, offer);
    if (named !== null) return commandFor(offer, named);
  }
  const [first] = offers;
  return must && first ? commandFor(first, namedByLot(first, bot.dice)) : null;
}

export function atNight(bot: BotContext, plan: Plan): Command | null {
  const { seat, prompts, answers } = bot.view;
  const mayPass = findPrompt(prompts, "pass") !== undefined;
  if (!mayPass && !findPrompt(prompts, "act")) return null;
  // The pack falls in with its latest pick, so a person's change of mind is followed too.
  const latest = answers.at(-1);
  const ownAnswer = answers.find((answer) => answer.seat === seat);
  const [pick, own] = [latest, ownAnswer].map((answer) => {
    return answer?.facts.find((fact) => fact.type === "acted")?.act;
  });
  // It speaks up once for a seat that it spares, so that two such bots cannot argue for ever.
  const objects = pick !== undefined && bot.spared.includes(pick.target);
  if (ownAnswer && (objects || own?.target === pick?.target)) return null;
  if (!latest || objects) return useSkill(bot, plan, !mayPass) ?? pass;
  const offer = offersIn(prompts).find(({ skill }) => skill === pick?.skill);
  return pick && offer ? commandFor(offer, pick.card ?? namedBy(pick)) : pass;
}
