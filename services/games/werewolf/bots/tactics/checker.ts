import type { Seat } from "../../../../engine/contract.ts";
import { deathOf } from "../../rules/seats.ts";
import type { Claim } from "../../rules/state.ts";
import { mostInDoubt } from "../by-aim.ts";
import { type CheckReport, claimsBy, plannedCheck } from "../claims-heard.ts";
import { announcePlan, callTarget } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import { showCard } from "./god.ts";
import type { Tactics } from "./tactics.ts";
import { villager } from "./villager.ts";

/** As he tells them: he gives away no seat that he spares. Of two answers, the later counts. */
function checksOf({ state, spared }: BotContext): CheckReport[] {
  const checks = state.acts.flatMap(({ target, finding }): CheckReport[] => {
    return finding ? [{ target, finding: spared.includes(target) ? "good" : finding }] : [];
  });
  return checks.filter(
    (check) => checks.findLast(({ target }) => target === check.target) === check,
  );
}

/** He keeps to his plan, or the badge would tell a lie. */
function checkTarget(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const planned = plannedCheck(bot.state, bot.seat, bot.state.round);
  return planned !== undefined && targets.includes(planned) ? planned : mostInDoubt(bot, targets);
}

function report(bot: BotContext): Claim | null {
  const { state, seat } = bot;
  const said = claimsBy(state, seat, "check");
  const unsaid = checksOf(bot).find(({ target, finding }) => {
    return said.findLast((claim) => claim.target === target)?.finding !== finding;
  });
  return unsaid ? { kind: "check", seat, ...unsaid } : null;
}

/** To his latest good check. So if that is not the seat he planned, the table knows it for a wolf. */
function heir(bot: BotContext, heirs: readonly Seat[]): Seat | null {
  const checks = checksOf(bot).filter(({ target }) => heirs.includes(target));
  const good = checks.findLast(({ finding }) => finding === "good");
  if (good) return good.target;
  const diedAtNight = deathOf(bot.state, bot.seat)?.time === "night";
  return diedAtNight ? null : bot.trusted(heirs);
}

/** The god who checks and reports: the seer, or whoever has that part on this board. */
export const checker: Tactics = {
  ...villager,
  unknown: checkTarget,
  stands: () => true,
  withdraws: () => false,
  claim(bot) {
    const news = showCard(bot) ?? report(bot);
    return news ?? announcePlan(bot, mostInDoubt) ?? callTarget(bot, villager.exile);
  },
  heir,
};
