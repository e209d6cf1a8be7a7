import { roleAt } from "../../roles/index.ts";
import { cardAt, groupAt, isWolf } from "../../rules/seats.ts";
import { seerCard } from "../claims-heard.ts";
import type { BotContext } from "../context.ts";
import { tacticsOnBoard } from "../roles/index.ts";
import { sparing, thirdSide } from "./allies.ts";
import { checker } from "./checker.ts";
import { god } from "./god.ts";
import { loneWolf } from "./lone-wolf.ts";
import { pack } from "./pack.ts";
import type { SkillTactics, Tactics } from "./tactics.ts";
import { villager } from "./villager.ts";

/** How a seat plays for now. */
export interface Plan {
  readonly tactics: Tactics;
  readonly skills: SkillTactics;
}

function ofGroup({ state, seat }: BotContext): Tactics {
  const role = roleAt(state, seat);
  const group = groupAt(state, seat);
  if (group === "wolf") return role?.wakesWith ? pack : loneWolf;
  if (role?.id === seerCard(state)) return checker;
  return group === "god" ? god : villager;
}

/** A seat plays as what it now is. Once it has left its card's side, it uses skills by their aim. */
export function planOf(bot: BotContext): Plan {
  const { state, seat } = bot;
  const card = cardAt(state, seat);
  const onBoard = tacticsOnBoard(state);
  const isApart = onBoard.some(({ setsApart }) => setsApart?.(bot));
  const keepsSide = !isApart && isWolf(state, seat) === (card?.group === "wolf");
  const own = keepsSide ? onBoard.find(({ role }) => role === card?.role) : undefined;
  const usual = own?.plays ? { ...ofGroup(bot), ...own.plays } : ofGroup(bot);
  const sided = isApart ? thirdSide(usual) : usual;
  return {
    tactics: bot.spared.length > 0 ? sparing(sided) : sided,
    skills: Object.assign({}, ...onBoard.map(({ lends }) => lends), own?.skills),
  };
}
