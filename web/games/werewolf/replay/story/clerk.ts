import type { Step } from "../../../../../services/engine/history/events.ts";
import { type Texts, wordsOf } from "../../../../../services/engine/text.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../../services/games/werewolf/rules/facts.ts";
import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { narrate } from "../../../../../services/games/werewolf/words/narration.ts";
import {
  dayOrNightName,
  positionName,
} from "../../../../../services/games/werewolf/words/stages.ts";
import type { Clerk } from "../../../../features/replay/changes.ts";
import type { Entry } from "../../../../features/replay/entries.ts";
import { framesOf } from "./frames.ts";
import { houseRules } from "./house-rules.ts";

function playEntries(steps: readonly Step<Command, Fact>[], texts: Texts): Entry[] {
  return framesOf(steps).flatMap(({ round, time, facts }) => {
    return facts.flatMap((fact): Entry[] => {
      const sentence = narrate(fact, texts);
      const quote = fact.type === "spoke" && fact.speech ? wordsOf(fact.speech, texts) : "";
      return sentence
        ? [{ about: "play", when: dayOrNightName(round, time), sentence, quote }]
        : [];
    });
  });
}

export const clerk: Clerk<State, Command, Fact> = {
  game: werewolf,
  momentName: positionName,
  entriesOf: ({ state, steps }, texts) => [
    ...houseRules(state.rules).map(({ sentence }): Entry => ({ about: "rule", sentence })),
    ...Object.entries(state.roles).map(([seat, role = ""]): Entry => {
      return { about: "card", seat: Number(seat), name: roleName(role) };
    }),
    ...playEntries(steps, texts),
  ],
};
