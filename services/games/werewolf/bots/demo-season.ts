import { seededDice, shuffle } from "../../../engine/dice.ts";
import type { Language, Wording } from "../../../engine/wording.ts";
import { type WerewolfReading, WerewolfRecorder } from "../formats/recorder.ts";
import { werewolf } from "../rules/game.ts";
import { presets, standardPreset } from "../rules/presets.ts";
import { botMatch } from "./simulation.ts";

const birds: Wording = {
  en: "Heron Magpie Owl Crane Swift Lark Robin Gull Kite Oriole Dove Goose Quail Parrot Eagle Swan Cuckoo Pelican",
  zh: "白鹭 喜鹊 夜枭 仙鹤 雨燕 云雀 知更 海鸥 黑鸢 黄鹂 斑鸠 大雁 鹌鹑 鹦鹉 老鹰 天鹅 布谷 鹈鹕",
};

/** One evening's tables. The last is a friendly. */
const evening = ["standard", "standard", "guard", "nine"];

const dayLength = 86_400_000;

export interface SeasonPlan {
  readonly matches: number;
  readonly language: Language;
  /** The last evening. The others are the weeks before it. */
  readonly until: Date;
  readonly account: string;
}

export function botNames(language: Language): string[] {
  return birds[language].split(" ").map((bird) => {
    return { en: `Bot ${bird}`, zh: `模拟${bird}` }[language];
  });
}

/** A date such as `2026-03-06`. */
export function weeksBefore(day: Date, weeks: number): string {
  return new Date(day.getTime() - weeks * 7 * dayLength).toISOString().slice(0, 10);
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
}: SeasonPlan): Generator<WerewolfReading> {
  const dice = seededDice(2026);
  const names = botNames(language);
  const weeks = Math.ceil(matches / evening.length);
  for (let index = 0; index < matches; index++) {
    const [week, table] = [Math.floor(index / evening.length) + 1, (index % evening.length) + 1];
    const { board, rules } = presets.find(({ id }) => id === evening[table - 1]) ?? standardPreset;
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
      if (command.type !== "speak") recorder.play(werewolf.pin(command, facts));
    }
    const present = shuffle(names, dice).slice(0, recorder.state.seats);
    const players = present.map((name, place) => ({ seat: place + 1, name }));
    yield recorder.reading(players);
  }
}
