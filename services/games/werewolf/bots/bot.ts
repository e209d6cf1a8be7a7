import { drawOne } from "../../../engine/dice.ts";
import type { Command } from "../rules/commands.ts";
import { findPrompt } from "../rules/prompts.ts";
import { living } from "../rules/seats.ts";
import { namedBy } from "../rules/skills/uses.ts";
import { current, isNight } from "../rules/stage.ts";
import { namedByAim } from "./by-aim.ts";
import { BotContext, type WerewolfBot } from "./context.ts";
import { commandFor, type Named, namedByLot, type Offer, offersIn } from "./offers.ts";
import { tacticsOf } from "./tactics/index.ts";
import type { Tactics } from "./tactics/tactics.ts";

const pass: Command = { type: "pass" };

/** Well within the answers that one wait allows, however much a seat has left unsaid. */
const claimsInRound = 10;

function namedFor(bot: BotContext, tactics: Tactics, offer: Offer): Named | null {
  const tactic = tactics.skills[offer.skill];
  return tactic ? tactic(bot, offer.targets ?? []) : namedByAim(bot, tactics, offer);
}

/** The first skill on offer that it has a use for. One that it `must` use falls by lot at worst. */
function useSkill(bot: BotContext, tactics: Tactics, must: boolean): Command | null {
  const offers = offersIn(bot.view.prompts);
  for (const offer of offers) {
    const named = namedFor(bot, tactics, offer);
    if (named !== null) return commandFor(offer, named);
  }
  const [first] = offers;
  return must && first ? commandFor(first, namedByLot(first, bot.dice)) : null;
}

function atNight(bot: BotContext, tactics: Tactics): Command | null {
  const { seat, prompts, answers } = bot.view;
  const mayPass = findPrompt(prompts, "pass") !== undefined;
  if (!mayPass && !findPrompt(prompts, "act")) return null;
  // The pack falls in with its latest pick, so a person's change of mind is followed too.
  const latest = answers.at(-1);
  if (!latest) return useSkill(bot, tactics, !mayPass) ?? pass;
  const [pick, own] = [latest, answers.find((answer) => answer.seat === seat)].map((answer) => {
    return answer?.facts.find((fact) => fact.type === "acted")?.act;
  });
  const hasAnswered = answers.some((answer) => answer.seat === seat);
  if (hasAnswered && own?.target === pick?.target) return null;
  const offer = offersIn(prompts).find(({ skill }) => skill === pick?.skill);
  return pick && offer ? commandFor(offer, pick.card ?? namedBy(pick)) : pass;
}

/** A bot explodes, duels or shows its card only in its own speech. */
function interruption(bot: BotContext, tactics: Tactics): Command | null {
  const { seat, state, view } = bot;
  if (findPrompt(view.prompts, "explode") && tactics.explodes(bot)) {
    const take = tactics.take?.(bot, living(state));
    return take ? { type: "explode", seat, take } : { type: "explode", seat };
  }
  const duel = findPrompt(view.prompts, "duel");
  const target = duel && tactics.duel?.(bot, duel.targets);
  return target ? { type: "duel", seat, target } : useSkill(bot, tactics, false);
}

function onTheFloor(bot: BotContext, tactics: Tactics): Command | null {
  const { seat, state } = bot;
  const attack = interruption(bot, tactics);
  if (attack) return attack;
  const said = state.claims.filter((claim) => claim.seat === seat && claim.round === state.round);
  const claim = said.length < claimsInRound ? tactics.claim(bot) : null;
  return claim && { type: "claim", claim };
}

/** A candidate has his say first. */
function withdrawal(bot: BotContext, tactics: Tactics): Command | null {
  const { seat, state, view } = bot;
  const now = current(state);
  const hasSpoken = now.name === "speeches" && now.spoken.includes(seat);
  const leaves = hasSpoken && findPrompt(view.prompts, "withdraw") && tactics.withdraws(bot);
  return leaves ? { type: "withdraw", seat } : null;
}

/** It backs the one of the two whom it would less gladly see exiled. */
function backsDebater(bot: BotContext, tactics: Tactics): boolean {
  const now = current(bot.state);
  return now.name === "debate-vote" && tactics.exile(bot, [now.seat, now.target]) === now.target;
}

function choice(bot: BotContext, tactics: Tactics): Command | null {
  const { seat, view } = bot;
  for (const prompt of view.prompts) {
    switch (prompt.type) {
      case "stand":
        return { type: "stand", seats: tactics.stands(bot) ? [seat] : [] };
      case "order": {
        const order = drawOne(prompt.orders, bot.dice);
        return order ? { type: "order", first: order.first, direction: order.direction } : null;
      }
      case "vote": {
        const choose = prompt.poll === "exile" ? tactics.exile : tactics.elect;
        return { type: "vote", ballots: { [seat]: choose(bot, prompt.targets) } };
      }
      case "shoot": {
        const target = tactics.shot(bot, prompt.targets);
        return target === null ? pass : { type: "shoot", seat, target };
      }
      case "pass-badge":
        return { type: "pass-badge", to: tactics.heir(bot, prompt.heirs) };
      case "settle-debate":
        return { type: "settle-debate", won: backsDebater(bot, tactics) };
      case "declare": {
        const { name } = current(bot.state);
        if (name === "speeches") break;
        return useSkill(bot, tactics, name === "accusation");
      }
      case "pass":
        return pass;
    }
  }
  return null;
}

/** Turns its role's tactics into answers. */
export const heuristicBot: WerewolfBot = {
  answer(view, dice) {
    const bot = new BotContext(view, dice);
    const tactics = tacticsOf(bot.state, bot.seat);
    if (isNight(bot.state)) return atNight(bot, tactics);
    if (view.answers.some(({ seat }) => seat === view.seat)) return null;
    const speech = findPrompt(view.prompts, "claim") && onTheFloor(bot, tactics);
    return speech ?? withdrawal(bot, tactics) ?? choice(bot, tactics);
  },
};
