import Fastify from "fastify";
import { Registry } from "prom-client";
import { listen } from "./listen.ts";

interface MetricsPort {
  readonly registry: Registry;
  readonly port: number;
  close(): Promise<void>;
}

/** A port of their own: at a lone table, the count of events would tell who acts at night. */
export async function serveMetrics(host: string, port: number): Promise<MetricsPort> {
  const registry = new Registry();
  const app = Fastify({ forceCloseConnections: true });
  app.get("/metrics", async (_, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
  return { registry, port: await listen(app, host, port), close: () => app.close() };
}
