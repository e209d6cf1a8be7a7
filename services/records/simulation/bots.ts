import { type Dice, shuffle } from "../../games/dice.ts";
import { deckOf } from "../../games/werewolf/board.ts";
import type { Command } from "../../games/werewolf/commands.ts";
import { werewolf } from "../../games/werewolf/game.ts";
import type { Prompt } from "../../games/werewolf/prompts.ts";
import type { Recorder } from "../recorder.ts";
import { claim, passBadge, stand, vote, withdraw } from "./day.ts";
import { nightAct } from "./night.ts";
import { Table } from "./table.ts";

/** Far more than any match takes. One that is still going is counted as unfinished. */
const mostSteps = 2_000;

/** Null leaves the prompt unanswered. */
function answer(table: Table, prompt: Prompt): Command | null {
  switch (prompt.type) {
    case "assign":
      return { type: "assign", roles: shuffle(deckOf(prompt.cards), table.dice) };
    case "act":
      return nightAct(table, prompt);
    case "stand":
      return stand(table, prompt.seats);
    case "speak":
      return table.state.interlude ? null : claim(table, prompt.seats);
    case "withdraw":
      return withdraw(table, prompt.seats);
    case "explode": {
      const seat = prompt.seats.length > 1 && table.chance(7) && table.pick(prompt.seats);
      return seat ? { type: "explode", seat } : null;
    }
    case "vote":
      return vote(table, prompt);
    case "shoot": {
      const [seat] = prompt.seats;
      const target = table.chance(90) && table.suspect(prompt.targets, 55);
      return seat && target ? { type: "shoot", seat, target } : null;
    }
    case "pass-badge":
      return passBadge(table, prompt.heirs);
    default:
      return null;
  }
}

function nextCommand(table: Table): Command | null {
  for (const prompt of werewolf.prompts(table.state, "judge")) {
    const command = answer(table, prompt);
    if (command) return command;
  }
  return werewolf.harmless(table.state);
}

/** Plays an opened match to its end, choosing only among what the game's prompts offer. */
export function playOut(recorder: Recorder, dice: Dice): void {
  while (recorder.events.length < mostSteps) {
    const command = nextCommand(new Table(recorder.state, dice));
    if (!command) return;
    recorder.play(command);
  }
}
