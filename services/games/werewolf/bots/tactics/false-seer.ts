import type { Seat } from "../../../../engine/contract.ts";
import { drawOne } from "../../../../engine/dice.ts";
import { roleAt } from "../../roles/index.ts";
import { wolfCount } from "../../rules/board.ts";
import { speakers } from "../../rules/day/speaking-order.ts";
import { deathOf, groupAt, isWolf } from "../../rules/seats.ts";
import { targetOn, usesOf } from "../../rules/skills/uses.ts";
import { current } from "../../rules/stage.ts";
import type { Claim, State } from "../../rules/state.ts";
import { claimantsOf, claimedRole, claimsBy, plannedCheck, seerCard } from "../claims-heard.ts";
import { announcePlan, claimRole, unreported } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import { sharedDice } from "../shared-dice.ts";
import { packOf } from "./mates.ts";

// 悍跳: one wolf claims the seer's card, and keeps up the story.

export function falseSeerOf(state: State): Seat | null {
  return claimantsOf(state, seerCard(state)).find((seat) => isWolf(state, seat)) ?? null;
}

/** Every wolf works out the same seat, from what only the pack knows. */
export function chosenToClaim(state: State): Seat | undefined {
  if (seerCard(state) === null) return undefined;
  const awake = packOf(state).filter((seat) => roleAt(state, seat)?.wakesWith);
  return drawOne(awake, sharedDice([...awake, targetOn(state, "knife", 1) ?? 0]));
}

/** Another steps in if the chosen wolf, who may be a person, has no turn left. */
function takesUpClaim({ state, seat }: BotContext): boolean {
  const chosen = chosenToClaim(state);
  const now = current(state);
  if (chosen === undefined || now.name !== "speeches" || falseSeerOf(state) !== null) return false;
  if (state.round > 2 || deathOf(state, seat) || claimedRole(state, seat) !== null) return false;
  // One who has only just turned does not yet know what the pack has claimed.
  if (!usesOf(state, "knife").length && state.statuses[seat]?.group) return false;
  return chosen === seat || now.spoken.includes(chosen) || !speakers(state, now).includes(chosen);
}

/** One for each night, as planned, and never more wolves than the board has room for. */
function falseCheck(bot: BotContext): Claim | null {
  const { state, seat } = bot;
  const said = claimsBy(state, seat, "check");
  if (said.length >= state.round) return null;
  const target = plannedCheck(state, seat, state.round);
  const isFresh = target !== undefined && !said.some((check) => check.target === target);
  const checked = isFresh ? target : drawOne(unreported(bot), bot.dice);
  if (checked === undefined) return null;

  const rivals = claimantsOf(state, seerCard(state)).length - 1;
  const accused = said.filter(({ finding }) => finding === "wolf").length;
  const wolves = wolfCount(state.board);
  const mayAccuse = accused + Math.max(rivals, 1) < wolves && !deathOf(state, checked);
  const isStranger = groupAt(state, checked) === undefined && !bot.spared.includes(checked);
  const accuses = mayAccuse && isStranger && bot.chance(45);
  const hasExploded = deathOf(state, checked)?.cause === "explode";
  return {
    kind: "check",
    seat,
    target: checked,
    finding: accuses || hasExploded ? "wolf" : "good",
  };
}

/** Null for a wolf who is not the false seer, and is not to become him. */
export function falseSeerClaim(bot: BotContext): Claim | null {
  const card = seerCard(bot.state);
  if (card === null) return null;
  if (takesUpClaim(bot)) return claimRole(bot, card);
  if (claimedRole(bot.state, bot.seat) !== card) return null;
  return falseCheck(bot) ?? announcePlan(bot, (_, seats) => drawOne(seats, bot.dice) ?? null);
}
