import type { Seat } from "../../games/contract.ts";
import type { Command } from "../../games/werewolf/commands.ts";
import type { PromptOf } from "../../games/werewolf/prompts.ts";
import type { Table } from "./table.ts";

function targetOf(table: Table, { skill, targets }: PromptOf<"act">): Seat | undefined {
  const { round, acts } = table.state;
  switch (skill) {
    case "knife": {
      if (round === 1 && table.chance(6)) return table.pick(targets, (seat) => table.isWolf(seat));
      const good = targets.filter((seat) => !table.isWolf(seat));
      return table.pick(good, table.chance(65) ? (seat) => table.claimsSeer(seat) : undefined);
    }
    case "antidote":
      return table.chance(round === 1 ? 80 : 55) ? targets[0] : undefined;
    case "poison": {
      const others = targets.filter((seat) => !table.holds(seat, "witch"));
      return table.chance(round === 1 ? 10 : 50) ? table.suspect(others, 62) : undefined;
    }
    case "guard":
      if (round === 1 && table.chance(70)) return undefined;
      return table.pick(targets, table.chance(50) ? (seat) => table.claimsSeer(seat) : undefined);
    case "check":
      return table.pick(targets, (seat) => {
        return !acts.some((act) => act.skill === "check" && act.target === seat);
      });
  }
}

/** Null if the role that is awake leaves this skill unused. */
export function nightAct(table: Table, prompt: PromptOf<"act">): Command | null {
  const target = targetOf(table, prompt);
  return target ? { type: "act", skill: prompt.skill, target } : null;
}
