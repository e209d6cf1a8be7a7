import type { Seat } from "../../../../engine/contract.ts";
import { drawOne } from "../../../../engine/dice.ts";
import { roleAt } from "../../roles/index.ts";
import { wolfCount } from "../../rules/board.ts";
import { speakers } from "../../rules/day/speaking-order.ts";
import { allSeats, deathOf, groupAt } from "../../rules/seats.ts";
import { targetOn } from "../../rules/skills/uses.ts";
import { current } from "../../rules/stage.ts";
import type { Claim, State } from "../../rules/state.ts";
import { claimantsOf, claimedRole, claimsBy, plannedCheck, seerCard } from "../claims-heard.ts";
import { announcePlan, claimRole, unreported } from "../claims-to-make.ts";
import { type BotContext, sharedDice } from "../context.ts";

// 悍跳: one wolf claims the seer's card, and keeps up the story.

/** The wolves that this seat knows of, itself and the dead among them. */
export function packOf(state: State): Seat[] {
  return allSeats(state).filter((seat) => groupAt(state, seat) === "wolf");
}

export function falseSeerOf(state: State): Seat | null {
  return packOf(state).find((seat) => claimedRole(state, seat) === seerCard(state)) ?? null;
}

/** Every wolf works out the same seat, from what only the pack knows. */
export function chosenToClaim(state: State): Seat | undefined {
  if (!state.board.some(({ role }) => role === seerCard(state))) return undefined;
  const pack = packOf(state).filter((seat) => roleAt(state, seat)?.wakesWith);
  return drawOne(pack, sharedDice([...pack, targetOn(state, "knife", 1) ?? 0]));
}

/** Another steps in if the chosen wolf, who may be a person, has no turn left. */
function takesUpClaim({ state, seat }: BotContext): boolean {
  const chosen = chosenToClaim(state);
  const now = current(state);
  if (chosen === undefined || now.name !== "speeches" || falseSeerOf(state) !== null) return false;
  if (state.round > 2 || deathOf(state, seat) || claimedRole(state, seat) !== null) return false;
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
  const accuses = mayAccuse && state.roles[checked] === undefined && bot.chance(45);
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
  if (takesUpClaim(bot)) return claimRole(bot, seerCard(bot.state));
  if (claimedRole(bot.state, bot.seat) !== seerCard(bot.state)) return null;
  return falseCheck(bot) ?? announcePlan(bot, (_, seats) => drawOne(seats, bot.dice) ?? null);
}
