import { drawOne } from "../../../engine/dice.ts";
import type { Command } from "../rules/commands.ts";
import { findPrompt } from "../rules/prompts.ts";
import { current, isNight } from "../rules/stage.ts";
import { living } from "../rules/table.ts";
import { Mind, type WerewolfBot } from "./mind.ts";
import { tacticsOf } from "./tactics/index.ts";
import type { Tactics } from "./tactics/tactics.ts";

const pass: Command = { type: "pass" };

/** Well within the answers that one wait allows, however much a seat has left unsaid. */
const claimsInRound = 10;

function atNight(mind: Mind, tactics: Tactics): Command | null {
  const { seat, prompts, answers } = mind.view;
  if (!findPrompt(prompts, "pass") && !findPrompt(prompts, "act")) return null;
  // The pack falls in with its latest pick, so a person's change of mind is followed too.
  const latest = answers.at(-1);
  if (!latest) return tactics.night(mind) ?? (findPrompt(prompts, "pass") ? pass : null);
  const [pick, own] = [latest, answers.find((answer) => answer.seat === seat)].map((answer) => {
    return answer?.facts.find((fact) => fact.type === "acted")?.act;
  });
  const hasAnswered = answers.some((answer) => answer.seat === seat);
  if (hasAnswered && own?.target === pick?.target) return null;
  return pick ? { type: "act", skill: pick.skill, target: pick.target } : pass;
}

/** A bot explodes or duels only in its own speech. */
function interruption(mind: Mind, tactics: Tactics): Command | null {
  const { seat, state, view } = mind;
  if (findPrompt(view.prompts, "explode") && tactics.explodes(mind)) {
    const take = tactics.take?.(mind, living(state));
    return take ? { type: "explode", seat, take } : { type: "explode", seat };
  }
  const duel = findPrompt(view.prompts, "duel");
  const target = duel && tactics.duel?.(mind, duel.targets);
  return target ? { type: "duel", seat, target } : null;
}

function onTheFloor(mind: Mind, tactics: Tactics): Command | null {
  const { seat, state } = mind;
  const attack = interruption(mind, tactics);
  if (attack) return attack;
  const said = state.claims.filter((claim) => claim.seat === seat && claim.round === state.round);
  const claim = said.length < claimsInRound ? tactics.claim(mind) : null;
  return claim && { type: "claim", claim };
}

/** A candidate has his say first. */
function withdrawal(mind: Mind, tactics: Tactics): Command | null {
  const { seat, state, view } = mind;
  const now = current(state);
  const hasSpoken = now.name === "speeches" && now.spoken.includes(seat);
  const leaves = hasSpoken && findPrompt(view.prompts, "withdraw") && tactics.withdraws(mind);
  return leaves ? { type: "withdraw", seat } : null;
}

function choice(mind: Mind, tactics: Tactics): Command | null {
  const { seat, view } = mind;
  for (const prompt of view.prompts) {
    switch (prompt.type) {
      case "stand":
        return { type: "stand", seats: tactics.stands(mind) ? [seat] : [] };
      case "order": {
        const order = drawOne(prompt.orders, mind.dice);
        return order ? { type: "order", first: order.first, direction: order.direction } : null;
      }
      case "vote": {
        const choose = prompt.poll === "exile" ? tactics.exile : tactics.elect;
        return { type: "vote", ballots: { [seat]: choose(mind, prompt.targets) } };
      }
      case "shoot": {
        const target = tactics.shot(mind, prompt.targets);
        return target === null ? pass : { type: "shoot", seat, target };
      }
      case "pass-badge":
        return { type: "pass-badge", to: tactics.heir(mind, prompt.heirs) };
      case "pass":
        return pass;
    }
  }
  return null;
}

/** Turns its role's tactics into answers. */
export const bot: WerewolfBot = {
  answer(view, dice) {
    const mind = new Mind(view, dice);
    const tactics = tacticsOf(mind.state, mind.seat);
    if (isNight(mind.state)) return atNight(mind, tactics);
    if (view.answers.some(({ seat }) => seat === view.seat)) return null;
    const speech = findPrompt(view.prompts, "claim") && onTheFloor(mind, tactics);
    return speech ?? withdrawal(mind, tactics) ?? choice(mind, tactics);
  },
};
