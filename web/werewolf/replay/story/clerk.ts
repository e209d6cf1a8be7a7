import type { Step } from "../../../../services/games/record/events.ts";
import { type Texts, wordsOf } from "../../../../services/games/text.ts";
import type { Command } from "../../../../services/games/werewolf/commands.ts";
import type { Fact } from "../../../../services/games/werewolf/facts.ts";
import { werewolf } from "../../../../services/games/werewolf/game.ts";
import { roleName } from "../../../../services/games/werewolf/roles/index.ts";
import type { State } from "../../../../services/games/werewolf/state.ts";
import { narrate } from "../../../../services/games/werewolf/words/narration.ts";
import { halfName, momentName } from "../../../../services/games/werewolf/words/stages.ts";
import type { Clerk } from "../../../playback/changes.ts";
import type { Entry } from "../../../playback/entries.ts";
import { framesOf } from "./frames.ts";
import { houseRules } from "./house-rules.ts";

function playEntries(steps: readonly Step<Command, Fact>[], texts: Texts): Entry[] {
  return framesOf(steps).flatMap(({ round, time, facts }) => {
    return facts.flatMap((fact): Entry[] => {
      const sentence = narrate(fact, texts);
      const quote = fact.type === "spoke" && fact.speech ? wordsOf(fact.speech, texts) : "";
      return sentence ? [{ about: "play", when: halfName(round, time), sentence, quote }] : [];
    });
  });
}

export const clerk: Clerk<State, Command, Fact> = {
  game: werewolf,
  momentName,
  entriesOf: ({ state, steps }, texts) => [
    ...houseRules(state.rules).map(({ sentence }): Entry => ({ about: "rule", sentence })),
    ...Object.entries(state.roles).map(([seat, role = ""]): Entry => {
      return { about: "card", seat: Number(seat), name: roleName(role) };
    }),
    ...playEntries(steps, texts),
  ],
};
