import type { Seat } from "../../../engine/contract.ts";
import type { RoleId } from "../roles/role.ts";
import { deathOf, enfranchised, living } from "../rules/seats.ts";
import { current, type SpeechTopic } from "../rules/stage.ts";
import type { Claim } from "../rules/state.ts";
import { claimantsOf, claimedRole, claimsBy, saidToday, seerCard } from "./claims-heard.ts";
import type { BotContext } from "./context.ts";
import type { SeatPicker } from "./tactics/tactics.ts";

// Things that any role may say, truly or not. Each is null where it has been said, or has no place.

export function topicOf({ state }: BotContext): SpeechTopic | null {
  const now = current(state);
  return now.name === "speeches" ? now.topic : null;
}

export function claimRole({ state, seat }: BotContext, role: RoleId): Claim | null {
  const hasSaid = claimedRole(state, seat) === role;
  return hasSaid ? null : { kind: "role", seat, role };
}

/** 站边, where there are sides to take. */
export function takeSide({ state, seat }: BotContext, believed: () => Seat | null): Claim | null {
  if (claimantsOf(state, seerCard(state)).length < 2 || saidToday(state, seat, "side")) return null;
  const target = believed();
  const isNews = target !== seat && target !== claimsBy(state, seat, "side").at(-1)?.target;
  return target !== null && isNews ? { kind: "side", seat, target } : null;
}

/** The sheriff's 归票. */
export function callTarget(bot: BotContext, choose: SeatPicker): Claim | null {
  const { state, seat } = bot;
  if (state.sheriff !== seat || topicOf(bot) !== "day") return null;
  const target = saidToday(state, seat, "call")
    ? null
    : choose(bot, bot.unspared(enfranchised(state)));
  return target === null ? null : { kind: "call", seat, target };
}

/** The living seats of which a seer has said nothing. A rival claimant needs no check. */
export function unreported({ state, seat }: BotContext): Seat[] {
  const reported = claimsBy(state, seat, "check").map(({ target }) => target);
  const settled = [seat, ...reported, ...state.flipped, ...claimantsOf(state, seerCard(state))];
  return living(state).filter((other) => !settled.includes(other));
}

/** 警徽流, from a seer who has the badge or is standing for it. */
export function announcePlan(bot: BotContext, choose: SeatPicker): Claim | null {
  const { state, seat } = bot;
  const mayHaveBadge = state.sheriff === seat || topicOf(bot) === "election";
  if (!mayHaveBadge || deathOf(state, seat) || saidToday(state, seat, "plan")) return null;
  const open = unreported(bot);
  const first = choose(bot, open);
  if (first === null) return null;
  const rest = open.filter((other) => other !== first);
  const second = choose(bot, rest);
  return { kind: "plan", seat, targets: second === null ? [first] : [first, second] };
}

/** Whether the coming vote looks like taking this seat. */
export function facesExile(bot: BotContext): boolean {
  const topic = topicOf(bot);
  if (topic !== "day") return topic === "exile-runoff";
  const { suspicion } = bot.publicBeliefs;
  const own = suspicion(bot.seat);
  return own > 0.5 && enfranchised(bot.state).every((seat) => suspicion(seat) < own + 0.1);
}
