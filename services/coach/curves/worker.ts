// The process that plays the playouts. It reads no database and ends with the server.

import type { Typed } from "../../engine/contract.ts";
import { CurveBuilder, depthOf } from "../../engine/playout/curve-builder.ts";
import { type GameCoach, gameAmong } from "../../games/server-game.ts";
import { type Curve, type CurveJob, isDone, type WorkerReport, type WorkerRequest } from "./job.ts";

/** In milliseconds: how long it works before it reports, and hears of new jobs. */
const reportEvery = 150;

process.on("disconnect", () => process.exit());

// Messages wait until they are listened for, so none is lost meanwhile.
const coaches: GameCoach[] = await Promise.all(
  process.argv.slice(2).map(async (moduleUrl) => (await import(moduleUrl)).coach),
);
const games = coaches.map((coach) => ({ game: coach.playoutRules.game, coach }));

class RunningJob {
  curve: Curve;
  private readonly coach: GameCoach;
  private readonly survey: CurveBuilder<unknown, Typed, Typed, Typed>;

  constructor(readonly job: CurveJob) {
    this.coach = gameAmong(games, job.game).coach;
    this.curve = job.curve;
    this.survey = new CurveBuilder(this.coach.playoutRules, job.history, job.curve.points);
  }

  /** The lowest goes first, so that a first curve never waits for another's refining. */
  get progress(): number {
    return depthOf(this.curve.points) / this.job.playouts.first;
  }

  advance(): void {
    const { survey, job } = this;
    if (this.curve.slips === null && this.progress >= 1) {
      this.curve = { ...this.curve, slips: this.coach.slipsOf(job.history) };
      return;
    }
    const until = performance.now() + reportEvery;
    while (performance.now() < until && depthOf(survey.points) < job.playouts.most) survey.deepen();
    this.curve = { ...this.curve, points: survey.points };
  }
}

const running = new Map<number, RunningJob>();
let working = false;

function report(news: WorkerReport): void {
  process.send?.(news);
}

function attempt(n: number, step: () => void): void {
  try {
    step();
  } catch (error) {
    running.delete(n);
    report({ n, fault: error instanceof Error ? String(error.stack) : String(error) });
  }
}

function workOn(): void {
  const [first] = [...running].sort(([, one], [, other]) => one.progress - other.progress);
  working = first !== undefined;
  if (!first) return;
  setImmediate(workOn);
  const [n, work] = first;
  attempt(n, () => {
    work.advance();
    if (isDone(work.curve, work.job.playouts)) running.delete(n);
    report({ n, curve: work.curve });
  });
}

process.on("message", ({ n, job }: WorkerRequest) => {
  if (job) attempt(n, () => running.set(n, new RunningJob(job)));
  else running.delete(n);
  if (!working) workOn();
});
