import { seededDice } from "../../../../engine/dice.ts";
import { stateAfter } from "../../../../engine/history/record.ts";
import { parseInput } from "../../../../errors/schema-fault.ts";
import { openingOf } from "../../../../exchange/sheet-fields.ts";
import type { Chosen, Question } from "../../rules/choice.ts";
import { type ChoosePrompt, promptOf } from "../../rules/prompts.ts";
import { arrangement } from "../position.ts";
import { type RecordedSanguosha, SanguoshaRecorder } from "../recorder.ts";
import { answerOf, usualAnswer } from "./answer.ts";
import { neverUsed } from "./faults.ts";
import { type PendingAnswer, parsePending, pendingFor } from "./pending-answer.ts";
import { scenarioSchema } from "./schema.ts";
import { StopPoint } from "./stop-point.ts";

/** Gives the written answers to their questions, in order. */
class AnswerQueue {
  /** What the next answer's seat has been asked in the meantime. */
  passedOver: Question[] = [];

  constructor(
    readonly pendingAnswers: PendingAnswer[],
    private readonly acceptSkills: boolean,
  ) {}

  /** A question takes at most one written answer, even where several seats are asked at once. */
  answer(prompts: readonly ChoosePrompt[]): Chosen[] {
    const [next] = this.pendingAnswers;
    const prompt = prompts.find(({ seat }) => seat === next?.seat);
    const pending = next && prompt && pendingFor(next, prompt);
    if (prompt && pending) {
      this.pendingAnswers.shift();
      this.passedOver = [];
      const chosen = answerOf(pending, prompt);
      return chosen ? [chosen] : [];
    }
    if (prompt) this.passedOver.push(prompt.question);
    return prompts.flatMap((each) => usualAnswer(each, this.acceptSkills) ?? []);
  }
}

/** Runs a scenario through the rules, to where it stops. Throws its first fault. */
export function readScenario(json: unknown): RecordedSanguosha {
  const scenario = parseInput(scenarioSchema, json);
  const { seats, options = {}, answers = [], turns = 1, stop = "answers", seed = 0 } = scenario;
  const recorder = new SanguoshaRecorder("", seededDice(seed));
  recorder.play(openingOf(scenario, { type: "set-up", seats: seats.length, options }), "seats");
  recorder.play(arrangement(recorder.state, scenario, "play"), "seats");
  const pendingAnswers = answers.map((answer, index) =>
    parsePending(answer, `answers[${index}]`, seats.length),
  );
  const queue = new AnswerQueue(pendingAnswers, scenario.acceptSkills ?? false);
  const lastPhase = stop === "answers" ? "end" : stop;
  const stopPoint = new StopPoint(turns, lastPhase, scenario.phase ?? "play");

  while (!stopPoint.isCrossedBy(recorder.record.steps.at(-1)?.facts ?? [])) {
    const { state } = recorder;
    if (!state.asking) break;
    const isFree = state.asking.question.about === "play" && pendingAnswers.length === 0;
    if (isFree && stop === "answers" && stopPoint.isLastTurn) break;
    const prompts = state.asking.seats.flatMap((seat) => promptOf(state, seat) ?? []);
    recorder.play({ type: "gather", answers: queue.answer(prompts) }, "answers");
  }
  const recorded = recorder.recorded();
  const steps = stopPoint.cut(recorded.record.steps);
  const state = stateAfter(recorded.game, steps);
  const [unused] = pendingAnswers;
  if (unused) throw neverUsed(unused, queue.passedOver, state.ending !== null);
  return { ...recorded, record: { ...recorded.record, steps, state }, events: [], imagined: true };
}
