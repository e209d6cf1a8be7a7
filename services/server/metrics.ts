import { Counter, collectDefaultMetrics, Gauge, Histogram, type Registry } from "prom-client";
import type { Committer } from "../../db/log/committer.ts";
import type { App } from "./api.ts";

/** No label holds a club, a match or a key: a route is named by its pattern. */
export function measure(app: App, log: Committer, register: Registry): void {
  const registers = [register];
  collectDefaultMetrics({ register });

  const requests = new Histogram({
    name: "fupan_request_seconds",
    help: "How long HTTP requests took",
    labelNames: ["method", "route", "status"],
    buckets: [0.005, 0.025, 0.15, 1, 5],
    registers,
  });
  app.addHook("onResponse", async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    requests.observe(
      { method, route: routeOptions.url ?? "", status: statusCode },
      elapsedTime / 1000,
    );
  });

  const sockets: Gauge = new Gauge({
    name: "fupan_sockets",
    help: "Open WebSockets",
    registers,
    collect: () => sockets.set(app.websocketServer.clients.size),
  });

  const events = new Counter({ name: "fupan_events_total", help: "Events appended", registers });
  const commits = new Histogram({
    name: "fupan_commit_seconds",
    help: "How long the commits of those events took",
    buckets: [0.001, 0.005, 0.025, 0.15, 1],
    registers,
  });
  log.onCommit = (stored, seconds) => {
    events.inc(stored);
    commits.observe(seconds);
  };
}
