import { FastSimulator } from "../../engine/bots/fast-simulator.ts";
import { RecordingSimulator } from "../../engine/bots/recording-simulator.ts";
import { type Dice, seededDice, shuffle } from "../../engine/dice.ts";
import type { Wording } from "../../engine/wording.ts";
import type { RecordedMatch } from "../../exchange/recorder.ts";
import {
  botNames,
  type DemoChapter,
  type GameDemo,
  type SeasonPlan,
  weeksBefore,
} from "../../simulation/game-demo.ts";
import { heuristicBot } from "./bots/bot.ts";
import { SanguoshaRecorder } from "./formats/recorder.ts";
import type { Command } from "./rules/commands.ts";
import { sanguosha } from "./rules/game.ts";
import type { State } from "./rules/state.ts";

/** One evening's tables. The last is a friendly. */
const evening = [
  { seats: 8, physical: false },
  { seats: 8, physical: true },
  { seats: 5, physical: false },
];

/** Few enough that each has played often. */
const regulars = 10;

function titleOf(week: number, table: number): Wording {
  return {
    en: `Simulated week ${week}, Sanguosha ${table}`,
    zh: `模拟赛第${week}周 三国杀第${table}局`,
  };
}

/** What a judge would have entered, had the match been played with physical cards. */
function byHand({ players, deaths }: State): Command[] {
  const cast = players.flatMap(({ identity, general }) => {
    return identity && general ? { identity, general } : [];
  });
  return [
    { type: "cast", players: cast },
    ...deaths.map(({ seat, killer }): Command => ({ type: "kill", seat, killer })),
  ];
}

/** A match between bots, from just after its set-up. */
function botCommands(seats: number, physical: boolean, dice: Dice): Command[] {
  const setUp = { type: "set-up", seats, options: {} } as const;
  if (physical)
    return byHand(new FastSimulator(sanguosha, setUp, dice).playOut(() => heuristicBot).state);
  const { steps } = new RecordingSimulator(sanguosha, setUp, dice).playOut(
    () => heuristicBot,
  ).record;
  return steps.slice(1).map(({ command, facts }) => sanguosha.withDraws(command, facts));
}

/** Sanguosha on every other evening of the simulated season, recorded in the same way. */
function* simulatedSeason(plan: SeasonPlan): Generator<RecordedMatch> {
  const { matches, language, until, account } = plan;
  const dice = seededDice(2026);
  const names = botNames(language).slice(0, regulars);
  const weeks = 2 * Math.ceil(matches / evening.length);
  for (let week = 2, made = 0; made < matches; week += 2) {
    for (const [index, { seats, physical }] of evening.slice(0, matches - made).entries()) {
      const recorder = new SanguoshaRecorder(account);
      recorder.play({
        type: "open",
        setUp: { type: "set-up", seats, options: {}, physical },
        title: { text: titleOf(week, index + 1)[language] },
        playedOn: weeksBefore(until, weeks - week),
        kind: index === evening.length - 1 ? "friendly" : "official",
        players: [],
      });
      for (const command of botCommands(seats, physical, dice)) recorder.play(command);
      const present = shuffle(names, dice).slice(0, seats);
      const players = present.map((name, place) => ({ seat: place + 1, name }));
      yield recorder.recorded(players);
      made++;
    }
  }
}

const chapters: readonly DemoChapter[] = [
  {
    search: { moment: "rescue", by: ["usurper"], on: ["lord"] },
    title: { zh: "主公濒死，你是内奸", en: "The Lord is dying, and you are the Usurper" },
    words: {
      zh: "只要场上还有别人，主公一死就是反贼获胜。内奸得把主公留到最后。",
      en: "While anyone else lives, the Lord's death is the Outlaws' win. The Usurper must keep him for last.",
    },
    mark: "good",
    as: "puzzle",
  },
];

export const demo: GameDemo = { matches: 30, season: simulatedSeason, chapters };
