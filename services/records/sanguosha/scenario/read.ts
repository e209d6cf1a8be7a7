import { seededDice } from "../../../games/dice.ts";
import { stateAfter } from "../../../games/record/record.ts";
import type { Chosen, Question } from "../../../games/sanguosha/choice.ts";
import { type ChoosePrompt, promptOf } from "../../../games/sanguosha/prompts.ts";
import { parseInput } from "../../../schema-fault.ts";
import { openingOf } from "../../sheet-head.ts";
import { arrangement } from "../position.ts";
import { type SanguoshaReading, SanguoshaRecorder } from "../recorder.ts";
import { answerOf, usualAnswer } from "./answer.ts";
import { type Cue, cueFor, parseCue } from "./cue.ts";
import { neverUsed } from "./faults.ts";
import { type Scenario, scenarioSchema } from "./schema.ts";

/** Gives the written answers to their questions, in order. */
class Prompter {
  /** What the next answer's seat has been asked in the meantime. */
  passedOver: Question[] = [];

  constructor(
    readonly cues: Cue[],
    private readonly acceptSkills: boolean,
  ) {}

  /** A question takes at most one written answer, even where several seats are asked at once. */
  answer(prompts: readonly ChoosePrompt[]): Chosen[] {
    const [next] = this.cues;
    const prompt = prompts.find(({ seat }) => seat === next?.seat);
    const cue = next && prompt && cueFor(next, prompt);
    if (prompt && cue) {
      this.cues.shift();
      this.passedOver = [];
      const chosen = answerOf(cue, prompt);
      return chosen ? [chosen] : [];
    }
    if (prompt) this.passedOver.push(prompt.question);
    return prompts.flatMap((each) => usualAnswer(each, this.acceptSkills) ?? []);
  }
}

function turnsBegun({ record }: SanguoshaRecorder): number {
  return record.steps.at(-1)?.facts.filter(({ type }) => type === "turn-began").length ?? 0;
}

/** The rules run on to their next question, which may lie in a turn that is no part of the scenario. */
function cutShort(reading: SanguoshaReading, turns: number): SanguoshaReading {
  let begun = 0;
  const steps = reading.record.steps.map((step) => {
    const end = step.facts.findIndex(({ type }) => type === "turn-began" && ++begun > turns);
    return end < 0 ? step : { ...step, facts: step.facts.slice(0, end) };
  });
  const record = { ...reading.record, steps, state: stateAfter(reading.game, steps) };
  return { ...reading, record, events: [], imagined: true };
}

function run(scenario: Scenario): SanguoshaReading {
  const { seats, options = {}, answers = [], turns = 1, stop = "play", seed = 0 } = scenario;
  const recorder = new SanguoshaRecorder("", seededDice(seed));
  recorder.play(openingOf(scenario, { type: "set-up", seats: seats.length, options }), "seats");
  recorder.play(arrangement(recorder.state, scenario, "play"), "seats");
  const cues = answers.map((answer, index) => parseCue(answer, `answers[${index}]`, seats.length));
  const prompter = new Prompter(cues, scenario.acceptSkills ?? false);

  for (let turn = turnsBegun(recorder); turn <= turns; turn += turnsBegun(recorder)) {
    const { state } = recorder;
    if (!state.asking) break;
    const isFree = state.asking.question.about === "play" && cues.length === 0;
    if (isFree && stop === "play" && turn === turns) break;
    const prompts = state.asking.seats.flatMap((seat) => promptOf(state, seat) ?? []);
    recorder.play({ type: "gather", answers: prompter.answer(prompts) }, "answers");
  }
  const reading = cutShort(recorder.reading(), turns);
  const [unused] = cues;
  if (unused) throw neverUsed(unused, prompter.passedOver, reading.record.state.ending !== null);
  return reading;
}

/** Runs a scenario through the rules, to where it stops. Throws its first fault. */
export function readScenario(json: unknown): SanguoshaReading {
  return run(parseInput(scenarioSchema, json));
}
