import type { Seat } from "../../../../services/engine/contract.ts";
import type { SkillKind } from "../../../../services/games/werewolf/roles/skill.ts";
import type { FactOf } from "../../../../services/games/werewolf/rules/facts.ts";
import {
  type ActAccount,
  accountOf,
  fateIn,
  type NightAccount,
  needsTelling,
} from "../../../../services/games/werewolf/rules/night/account.ts";
import { skillOf } from "../../../../services/games/werewolf/rules/skills/index.ts";
import { namedBy } from "../../../../services/games/werewolf/rules/skills/uses.ts";
import type { Act, Board, State } from "../../../../services/games/werewolf/rules/state.ts";
import type { Arrow } from "./arrows.ts";

/** What these do is done between the seats that they name. */
const joining: readonly SkillKind[] = ["swap", "bond", "kill"];

/** An act as it was named: a line that joins its seats, or else an arrow from each user to each. */
export function actArrows(act: Act, board: Board): Arrow[] {
  const [kind, named] = [act.skill, namedBy(act)];
  if (act.card !== undefined) return [];
  if (named.length < 2 || !joining.includes(skillOf(kind, board).kind)) {
    return act.seats.flatMap((from) => named.map((to) => ({ kind, from, to })));
  }
  const starts = named.length === 2 ? named.slice(0, 1) : named;
  return starts.map((from, place) => {
    return { kind, from, to: named[(place + 1) % named.length] ?? from, form: "link" };
  });
}

/** From the seat named to each seat that it was passed on to. */
function onwardArrows({ act, diversions }: ActAccount): Arrow[] {
  return diversions.flatMap(({ named, hit }, place): Arrow[] => {
    const earlier = diversions.slice(0, place).findLast((each) => each.named === named);
    const from = earlier?.hit ?? named;
    return hit === null || hit === from ? [] : [{ kind: act.skill, from, to: hit, form: "onward" }];
  });
}

/** From the seat that was hit back to the user, who dies of it. */
function returningArrows({ act, effect, blows }: ActAccount): Arrow[] {
  const [from] = effect?.seats ?? [];
  if (from === undefined) return [];
  const returned = blows.filter(({ seat }) => !effect?.seats.includes(seat));
  return returned.map(({ seat }) => ({ kind: act.skill, from, to: seat, form: "onward" }));
}

function arrowsOfAccount(night: NightAccount, account: ActAccount): Arrow[] {
  const { act, effect, blows } = account;
  const named = actArrows(act, night.state.board);
  if (!effect) return named.map((arrow) => ({ ...arrow, failed: true }));
  const isSpared = (seat: Seat | null): boolean => {
    return blows.some((blow) => blow.seat === seat && (blow.wardedBy || !fateIn(night, blow.seat)));
  };
  return [...named, ...onwardArrows(account), ...returningArrows(account)].map((arrow) => {
    return arrow.form !== "link" && isSpared(arrow.to) ? { ...arrow, failed: true } : arrow;
  });
}

/** Tonight's acts with what comes of them so far. `state` must know every card. */
export function resolvedArrows(state: State): Arrow[] {
  const night = accountOf(state);
  return night.acts.flatMap((account) => arrowsOfAccount(night, account));
}

/** The acts that dawn's sentences tell of, those that moved or met them, and who followed whom out. */
export function dawnArrows(state: State, dawn: FactOf<"day-broke">): Arrow[] {
  const night = accountOf(state, dawn);
  const causes = [
    ...night.diversions.map(({ by }) => by),
    ...night.blows.map((blow) => blow.wardedBy),
  ];
  const struck = night.blows.map(({ seat }) => seat);
  const told = night.acts.filter((account) => {
    const { skill, effect } = account;
    const meetsBlow = skill.wards && effect?.seats.some((seat) => struck.includes(seat));
    return needsTelling(night, account) || causes.includes(skill.id) || meetsBlow;
  });
  const followed = night.others.flatMap(({ seat, leader }): Arrow[] => {
    return leader === undefined ? [] : [{ kind: "bond", from: leader, to: seat, form: "onward" }];
  });
  return [...told.flatMap((account) => arrowsOfAccount(night, account)), ...followed];
}
