import { seededDice, shuffle } from "../../engine/dice.ts";
import type { Wording } from "../../engine/wording.ts";
import {
  botNames,
  type DemoChapter,
  type GameDemo,
  type SeasonPlan,
  weeksBefore,
} from "../../simulation/game-demo.ts";
import { botMatch } from "./bots/simulation.ts";
import { type RecordedWerewolf, WerewolfRecorder } from "./formats/recorder.ts";
import { werewolf } from "./rules/game.ts";
import { type BoardPreset, presets, standardPreset } from "./rules/presets.ts";

/** One evening's tables. The last is a friendly. */
const evening = ["standard", "standard", "guard", "nine"];

/** By week. In these weeks, the friendly tries one of the leagues' boards. */
const tryOuts: Readonly<Record<number, string>> = {
  16: "blood-moon",
  17: "puppet",
  18: "treasure-master",
  19: "trickery",
  20: "masquerade",
};

function presetFor(week: number, table: number): BoardPreset {
  const wanted = (table === evening.length && tryOuts[week]) || evening[table - 1];
  return presets.find(({ id }) => id === wanted) ?? standardPreset;
}

function titleOf(week: number, table: number): Wording {
  return { en: `Simulated week ${week}, match ${table}`, zh: `模拟赛第${week}周 第${table}局` };
}

/**
 * A club's weekly evenings, played by bots whose names say what they are. Always the same. They are
 * recorded as a judge would, and not marked as bots' matches, so that they fill the club's figures.
 */
export function* simulatedSeason({
  matches,
  language,
  until,
  account,
}: SeasonPlan): Generator<RecordedWerewolf> {
  const dice = seededDice(2026);
  const names = botNames(language);
  const weeks = Math.ceil(matches / evening.length);
  for (let index = 0; index < matches; index++) {
    const [week, table] = [Math.floor(index / evening.length) + 1, (index % evening.length) + 1];
    const { board, rules } = presetFor(week, table);
    const setUp = { type: "set-up", board, rules } as const;
    const recorder = new WerewolfRecorder(account);
    recorder.play({
      type: "open",
      setUp,
      title: { text: titleOf(week, table)[language] },
      playedOn: weeksBefore(until, weeks - week),
      kind: table === evening.length ? "friendly" : "official",
      players: [],
    });
    for (const { command, facts } of botMatch(setUp, dice).steps.slice(1)) {
      // A bot speaks in claims alone, so its turns to speak would only pad the replay.
      // But a delayed death waits for a speech.
      const isPadding = command.type === "speak" && recorder.state.delayed.length === 0;
      if (!isPadding) recorder.play(werewolf.withDraws(command, facts));
    }
    const present = shuffle(names, dice).slice(0, recorder.state.seats);
    const players = present.map((name, place) => ({ seat: place + 1, name }));
    yield recorder.recorded(players);
  }
}

const chapters: readonly DemoChapter[] = [
  {
    search: { moment: "elected", by: ["wolf"] },
    title: { zh: "警徽落到狼人手里", en: "A wolf wins the badge" },
    words: {
      zh: "圈出的是狼人。看看哪些好人把票投给了他，再到回放里找找他们为什么信了。",
      en: "The ringed seat is a wolf. See which good seats voted for him, then open the replay to find why.",
    },
    mark: null,
    as: "judge",
  },
  {
    search: { moment: "ballot", byRole: "seer", round: 1, on: ["wolf"] },
    following: { moment: "check", round: 1, on: ["wolf"] },
    title: { zh: "预言家的第一票", en: "The seer's first ballot" },
    words: {
      zh: "你昨晚验出了狼。别的都是猜测，只有这一个是确定的。",
      en: "You found a wolf last night. All else is a guess, and this is certain.",
    },
    mark: "good",
    as: "puzzle",
  },
  {
    search: { moment: "poison", relation: "friend" },
    title: { zh: "女巫毒到好人", en: "The witch poisons a friend" },
    words: {
      zh: "这是女巫当时看到的全部。她毒的是好人：没有把握时，毒药可以再留一夜。",
      en: "This is all that the witch could see, and her target was good. Poison can wait a night.",
    },
    mark: "bad",
    as: "doer",
  },
];

export const demo: GameDemo = { matches: 80, season: simulatedSeason, chapters };
