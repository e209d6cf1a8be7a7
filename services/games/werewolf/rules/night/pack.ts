import type { Seat } from "../../../../engine/contract.ts";
import { type Dice, drawOne } from "../../../../engine/dice.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { CommandOf } from "../commands.ts";
import type { PackPick } from "../facts.ts";
import type { HouseRules } from "../house-rules.ts";
import type { Play } from "../play.ts";
import { skillOf } from "../skills/index.ts";
import { act, attemptOn, passCall } from "./act.ts";
import { awakeAt, type NightCall } from "./calls.ts";
import { choiceFault } from "./choices.ts";

/** The choices that the lot decides among. Null is no kill, which a wolf may pick like any seat. */
function favourites(picks: readonly PackPick[], rules: HouseRules): (Seat | null)[] {
  const targets = [...new Set(picks.map((pick) => pick.target))];
  if (targets.length > 1 && rules.packDisagrees === "no-kill") return [null];
  const backers = (target: Seat | null): number => {
    return picks.filter((pick) => pick.target === target).length;
  };
  const most = Math.max(...targets.map(backers));
  return targets.filter((target) => backers(target) === most);
}

function notInPack(seat: Seat): Refusal {
  return refusal(
    "not-in-pack",
    `Seat ${seat} is not a living wolf of the pack.`,
    `${seat}号不是在场的狼人。`,
  );
}

function knifeAt(target: Seat): CommandOf<"act"> {
  return { type: "act", skill: "knife", target };
}

export function packPicks(
  play: Play,
  call: NightCall,
  command: CommandOf<"pack-picks">,
  dice: Dice,
): Refusal | null {
  const seats = awakeAt(play.state, call);
  const picks = Object.entries(command.picks).map(([seat, target]) => {
    return { seat: Number(seat), target };
  });
  for (const { seat, target } of picks) {
    if (!seats.includes(seat)) return notInPack(seat);
    const fault =
      target === null ? null : choiceFault(play.state, call, skillOf("knife"), knifeAt(target));
    if (fault) return fault;
  }
  play.add({ type: "pack-picked", seats, picks });

  const choices = favourites(picks, play.state.rules);
  const { lot } = command;
  const target = lot !== undefined && choices.includes(lot) ? lot : drawOne(choices, dice);
  if (target === null || target === undefined) return passCall(play, call);
  if (attemptOn(play.state, call, target)) return passCall(play, call, target);
  return act(play, call, knifeAt(target));
}
