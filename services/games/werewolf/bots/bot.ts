import type { Seat } from "../../../engine/contract.ts";
import { drawOne } from "../../../engine/dice.ts";
import type { Command } from "../rules/commands.ts";
import { findPrompt } from "../rules/prompts.ts";
import { living } from "../rules/seats.ts";
import { current, isNight } from "../rules/stage.ts";
import { BotContext, type WerewolfBot } from "./context.ts";
import { atNight, useSkill } from "./skill-use.ts";
import { type Plan, planOf } from "./tactics/index.ts";
import type { Tactics } from "./tactics/tactics.ts";

const pass: Command = { type: "pass" };

/** Well within the answers that one wait allows, however much a seat has left unsaid. */
const claimsInRound = 10;

/** After this many rounds with no death, no seat can win by its own play. */
const deadlockRounds = 3;

/** A bot explodes, duels or shows its card only in its own speech. */
function interruption(bot: BotContext, plan: Plan): Command | null {
  const { tactics } = plan;
  const { seat, state, view } = bot;
  if (findPrompt(view.prompts, "explode") && tactics.explodes(bot)) {
    const take = tactics.take?.(bot, living(state));
    return take ? { type: "explode", seat, take } : { type: "explode", seat };
  }
  const duel = findPrompt(view.prompts, "duel");
  const target = duel && tactics.duel?.(bot, duel.targets);
  return target ? { type: "duel", seat, target } : useSkill(bot, plan, false);
}

function onTheFloor(bot: BotContext, plan: Plan): Command | null {
  const { seat, state } = bot;
  const attack = interruption(bot, plan);
  if (attack) return attack;
  const said = state.claims.filter((claim) => claim.seat === seat && claim.round === state.round);
  const claim = said.length < claimsInRound ? plan.tactics.claim(bot) : null;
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

/** Two who cannot kill would tie each vote for ever, so in a deadlock it votes by lot. */
function exile(bot: BotContext, tactics: Tactics, targets: readonly Seat[]): Seat | null {
  const { round, deaths } = bot.state;
  const isDeadlock = round - (deaths.at(-1)?.round ?? 0) > deadlockRounds;
  return isDeadlock
    ? (drawOne(bot.unspared(targets), bot.dice) ?? null)
    : tactics.exile(bot, targets);
}

function choice(bot: BotContext, plan: Plan): Command | null {
  const { tactics } = plan;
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
        const { poll, targets } = prompt;
        const target =
          poll === "exile" ? exile(bot, tactics, targets) : tactics.elect(bot, targets);
        return { type: "vote", ballots: { [seat]: target } };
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
        const use = useSkill(bot, plan, name === "accusation");
        if (use) return use;
        break;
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
    const plan = planOf(bot);
    if (isNight(bot.state)) return atNight(bot, plan);
    if (view.answers.some(({ seat }) => seat === view.seat)) return null;
    const speech = findPrompt(view.prompts, "claim") && onTheFloor(bot, plan);
    return speech ?? withdrawal(bot, plan.tactics) ?? choice(bot, plan);
  },
};
