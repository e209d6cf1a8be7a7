import { drawOne } from "../../../engine/dice.ts";
import type { Command } from "../rules/commands.ts";
import { findPrompt } from "../rules/prompts.ts";
import { living } from "../rules/seats.ts";
import { current, isNight } from "../rules/stage.ts";
import { BotContext, type WerewolfBot } from "./context.ts";
import { tacticsOf } from "./tactics/index.ts";
import type { Tactics } from "./tactics/tactics.ts";

const pass: Command = { type: "pass" };

/** Well within the answers that one wait allows, however much a seat has left unsaid. */
const claimsInRound = 10;

function atNight(bot: BotContext, tactics: Tactics): Command | null {
  const { seat, prompts, answers } = bot.view;
  if (!findPrompt(prompts, "pass") && !findPrompt(prompts, "act")) return null;
  // The pack falls in with its latest pick, so a person's change of mind is followed too.
  const latest = answers.at(-1);
  if (!latest) return tactics.night(bot) ?? (findPrompt(prompts, "pass") ? pass : null);
  const [pick, own] = [latest, answers.find((answer) => answer.seat === seat)].map((answer) => {
    return answer?.facts.find((fact) => fact.type === "acted")?.act;
  });
  const hasAnswered = answers.some((answer) => answer.seat === seat);
  if (hasAnswered && own?.target === pick?.target) return null;
  return pick ? { type: "act", skill: pick.skill, target: pick.target } : pass;
}

/** A bot explodes or duels only in its own speech. */
function interruption(bot: BotContext, tactics: Tactics): Command | null {
  const { seat, state, view } = bot;
  if (findPrompt(view.prompts, "explode") && tactics.explodes(bot)) {
    const take = tactics.take?.(bot, living(state));
    return take ? { type: "explode", seat, take } : { type: "explode", seat };
  }
  const duel = findPrompt(view.prompts, "duel");
  const target = duel && tactics.duel?.(bot, duel.targets);
  return target ? { type: "duel", seat, target } : null;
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
