import { type Dice, seededDice, shuffle } from "../../engine/dice.ts";
import type { GiveFoul } from "../../engine/history/fouls.ts";
import type { Wording } from "../../engine/wording.ts";
import {
  botNames,
  evenlyFromTeams,
  type GameDemo,
  type SeasonPlan,
  weeksBefore,
} from "../../simulation/game-demo.ts";
import { botMatch } from "./bots/simulation.ts";
import { chapters } from "./demo-chapters.ts";
import { type RecordedWerewolf, WerewolfRecorder } from "./formats/recorder.ts";
import { huashanFouls } from "./foul-lists.ts";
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

type Played = ReturnType<typeof botMatch>["steps"];

interface Sitting {
  readonly week: number;
  readonly table: number;
  readonly playedOn: string;
  /** Those of the bots' steps that are recorded. */
  readonly upTo?: (steps: Played) => Played;
  /** Given at the first vote. */
  readonly foul?: GiveFoul | undefined;
}

function recordMatch(plan: SeasonPlan, sitting: Sitting, dice: Dice): RecordedWerewolf {
  const { week, table, playedOn, upTo = (steps) => steps, foul } = sitting;
  const { board, rules } = presetFor(week, table);
  const setUp = { type: "set-up", board, rules } as const;
  const recorder = new WerewolfRecorder(plan.account);
  recorder.play({
    type: "open",
    setUp,
    title: { text: titleOf(week, table)[plan.language] },
    playedOn,
    kind: table === evening.length ? "friendly" : "official",
    players: [],
  });
  const steps = upTo(botMatch(setUp, dice).steps.slice(1));
  const firstVote = steps.findIndex(({ command }) => command.type === "vote");
  for (const [index, { command, facts }] of steps.entries()) {
    if (foul && index === firstVote) recorder.play(foul);
    // A bot speaks in claims alone, so its turns to speak would only pad the replay.
    // But a delayed death waits for a speech.
    const isPadding = command.type === "speak" && recorder.state.delayed.length === 0;
    if (!isPadding) recorder.play(werewolf.withDraws(command, facts));
  }
  const names = botNames(plan.language);
  const present = evenlyFromTeams(shuffle(names, dice), names, recorder.state.seats);
  return recorder.recorded(present.map((name, place) => ({ seat: place + 1, name })));
}

/** One of the list's lighter fouls, in one match of each evening. */
function foulIn(week: number, table: number): GiveFoul | undefined {
  const listed = huashanFouls[week % 4];
  if (!listed || table !== (week % 3) + 1) return undefined;
  return {
    type: "give-foul",
    seat: ((week * 5) % 12) + 1,
    name: listed.name,
    points: listed.points,
  };
}

/**
 * A club's weekly evenings, played by bots whose names say what they are. Always the same. They are
 * recorded as a judge would, and not marked as bots' matches, so that they fill the club's figures.
 */
export function* simulatedSeason(plan: SeasonPlan): Generator<RecordedWerewolf> {
  const dice = seededDice(2026);
  const weeks = Math.ceil(plan.matches / evening.length);
  for (let index = 0; index < plan.matches; index++) {
    const [week, table] = [Math.floor(index / evening.length) + 1, (index % evening.length) + 1];
    const playedOn = weeksBefore(plan.until, weeks - week);
    const foul = plan.fouls && foulIn(week, table);
    yield recordMatch(plan, { week, table, playedOn, foul }, dice);
  }
}

/** The next evening's first match, just before its first exile is voted on. */
function running(plan: SeasonPlan): RecordedWerewolf {
  const week = Math.ceil(plan.matches / evening.length) + 1;
  const upTo = (steps: Played): Played => {
    const dawn = steps.findIndex(({ facts }) => facts.some(({ type }) => type === "day-broke"));
    const night = steps.findIndex(({ command }, at) => at > dawn && command.type === "nightfall");
    const vote = steps.slice(0, night).findLastIndex(({ command }) => command.type === "vote");
    return steps.slice(0, Math.max(vote, dawn + 1));
  };
  const playedOn = weeksBefore(plan.until, 0);
  return recordMatch(plan, { week, table: 1, playedOn, upTo }, seededDice(2027));
}

export const demo: GameDemo = { matches: 80, season: simulatedSeason, running, chapters };
