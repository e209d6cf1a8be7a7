import type { Step } from "../../../../../services/engine/history/events.ts";
import { type Foul, foulsOf } from "../../../../../services/engine/history/fouls.ts";
import { type Texts, wordsOf } from "../../../../../services/engine/text.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../../services/games/werewolf/rules/facts.ts";
import { switchNames } from "../../../../../services/games/werewolf/rules/house-rules.ts";
import { werewolfReader } from "../../../../../services/games/werewolf/rules/reader.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { narrate } from "../../../../../services/games/werewolf/words/narration.ts";
import {
  dayOrNightName,
  positionName,
} from "../../../../../services/games/werewolf/words/stages.ts";
import type { RecordDescriber } from "../../../../features/replay/history/changes.ts";
import type { RecordEntry } from "../../../../features/replay/history/entries.ts";
import { ruleSentences } from "../../new-match/rule-sentences.ts";
import { framesOf } from "./frames.ts";

function playEntries(steps: readonly Step<Command, Fact>[], texts: Texts): RecordEntry[] {
  return framesOf(steps).flatMap(({ round, time, facts }) => {
    return facts.flatMap((fact): RecordEntry[] => {
      const sentence = narrate(fact, texts);
      const quote = fact.type === "spoke" && fact.speech ? wordsOf(fact.speech, texts) : "";
      return sentence
        ? [{ about: "play", when: dayOrNightName(round, time), sentence, quote }]
        : [];
    });
  });
}

const foulName = { zh: "违规", en: "Foul" };

function foulEntry({ seat, name, points, ifLost, dq, reason }: Foul, texts: Texts): RecordEntry {
  const amounts = [points, ifLost].flatMap((each) => (each === undefined ? [] : `−${-each}`));
  const cost = dq ? "DQ" : amounts.join(" / ");
  const { zh, en } = name ?? foulName;
  return {
    about: "play",
    when: { zh: `${seat}号`, en: `Seat ${seat}` },
    sentence: { zh: `${zh} ${cost}`, en: `${en} ${cost}` },
    quote: reason ? wordsOf(reason, texts) : "",
  };
}

export const describer: RecordDescriber<State, Command, Fact> = {
  game: werewolfReader,
  momentName: positionName,
  entriesOf: ({ state, steps, fouls }, texts) => [
    ...ruleSentences(state.rules, switchNames).map(
      (sentence): RecordEntry => ({ about: "rule", sentence }),
    ),
    ...Object.entries(state.roles).map(([seat, role = ""]): RecordEntry => {
      return { about: "card", seat: Number(seat), name: roleName(role) };
    }),
    ...playEntries(steps, texts),
    ...foulsOf({ fouls, steps }).map((foul) => foulEntry(foul, texts)),
  ],
};
