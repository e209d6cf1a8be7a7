import { seededDice } from "../../../../engine/dice.ts";
import { stateAfter } from "../../../../engine/history/record.ts";
import { parseInput } from "../../../../errors/schema-fault.ts";
import { openingOf } from "../../../../exchange/sheet-head.ts";
import type { Chosen, Question } from "../../rules/choice.ts";
import { type ChoosePrompt, promptOf } from "../../rules/prompts.ts";
import { arrangement } from "../position.ts";
import { type SanguoshaReading, SanguoshaRecorder } from "../recorder.ts";
import { answerOf, usualAnswer } from "./answer.ts";
import { type Cue, cueFor, parseCue } from "./cue.ts";
import { neverUsed } from "./faults.ts";
import { Horizon } from "./horizon.ts";
import { scenarioSchema } from "./schema.ts";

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

/** Runs a scenario through the rules, to where it stops. Throws its first fault. */
export function readScenario(json: unknown): SanguoshaReading {
  const scenario = parseInput(scenarioSchema, json);
  const { seats, options = {}, answers = [], turns = 1, stop = "answers", seed = 0 } = scenario;
  const recorder = new SanguoshaRecorder("", seededDice(seed));
  recorder.play(openingOf(scenario, { type: "set-up", seats: seats.length, options }), "seats");
  recorder.play(arrangement(recorder.state, scenario, "play"), "seats");
  const cues = answers.map((answer, index) => parseCue(answer, `answers[${index}]`, seats.length));
  const prompter = new Prompter(cues, scenario.acceptSkills ?? false);
  const horizon = new Horizon(turns, stop === "answers" ? "end" : stop, scenario.phase ?? "play");

  while (!horizon.isCrossedBy(recorder.record.steps.at(-1)?.facts ?? [])) {
    const { state } = recorder;
    if (!state.asking) break;
    const isFree = state.asking.question.about === "play" && cues.length === 0;
    if (isFree && stop === "answers" && horizon.isLastTurn) break;
    const prompts = state.asking.seats.flatMap((seat) => promptOf(state, seat) ?? []);
    recorder.play({ type: "gather", answers: prompter.answer(prompts) }, "answers");
  }
  const reading = recorder.reading();
  const steps = horizon.cut(reading.record.steps);
  const state = stateAfter(reading.game, steps);
  const [unused] = cues;
  if (unused) throw neverUsed(unused, prompter.passedOver, state.ending !== null);
  return { ...reading, record: { ...reading.record, steps, state }, events: [], imagined: true };
}
