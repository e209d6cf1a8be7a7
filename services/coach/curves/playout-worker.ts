import { type ChildProcess, fork } from "node:child_process";
import { setPriority } from "node:os";
import { games } from "../../games/index.ts";
import type { Curve, CurveJob, WorkerReport, WorkerRequest } from "./job.ts";

const entry = import.meta.url.endsWith(".ts") ? "worker-from-source.mjs" : "worker.js";

/** In milliseconds: how long an idle worker is kept, with its compiled code. */
const keptIdle = 120_000;

export interface JobListener {
  progressed(curve: Curve): void;
  failed(error: Error): void;
}

/**
 * Hands jobs to one worker, started when first needed. It is a process and not a thread, since only
 * Linux lets a thread have a priority of its own.
 */
export class PlayoutWorker {
  private worker: ChildProcess | null = null;
  private idle: NodeJS.Timeout | undefined;
  private readonly listeners = new Map<number, JobListener>();
  private count = 0;

  constructor(private readonly priority: number) {}

  /** Gives the way to release the job, finished or not. */
  take(job: CurveJob, listener: JobListener): () => void {
    const n = ++this.count;
    clearTimeout(this.idle);
    this.listeners.set(n, listener);
    this.worker ??= this.start();
    this.send({ n, job });
    return () => {
      if (!this.listeners.delete(n)) return;
      this.send({ n, job: null });
      if (this.listeners.size === 0) this.idle = setTimeout(() => this.close(), keptIdle).unref();
    };
  }

  close(): void {
    clearTimeout(this.idle);
    this.listeners.clear();
    this.worker?.kill();
    this.worker = null;
  }

  private send(request: WorkerRequest): void {
    this.worker?.send(request);
  }

  private start(): ChildProcess {
    const coaches = games.map(({ coach }) => coach.moduleUrl);
    const worker = fork(new URL(entry, import.meta.url), coaches, {
      execArgv: ["--max-old-space-size=512"],
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const lost = (error: Error): void => {
      if (this.worker !== worker) return;
      const listeners = [...this.listeners.values()];
      this.close();
      for (const listener of listeners) listener.failed(error);
    };
    worker.on("error", lost);
    worker.on("exit", (code, signal) => lost(new Error(`The worker ended: ${signal ?? code}.`)));
    worker.on("message", (report: WorkerReport) => {
      const listener = this.listeners.get(report.n);
      if ("curve" in report) listener?.progressed(report.curve);
      else listener?.failed(new Error(report.fault));
    });
    try {
      if (worker.pid !== undefined) setPriority(worker.pid, this.priority);
    } catch {
      // The server's own priority is lower still, and the worker has inherited it.
    }
    return worker;
  }
}
