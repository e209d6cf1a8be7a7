import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { type ClientOptions, WebSocket } from "ws";
import type { App } from "../../services/server/api.ts";

/** Sets the app listening, and gives its host and port. */
export async function listening(app: App) {
  await app.listen({ host: "127.0.0.1", port: 0 });
  return `127.0.0.1:${(app.server.address() as AddressInfo).port}`;
}

/** A real socket, which keeps every frame and is closed when the test ends. */
export async function openSocket(url: string, options: ClientOptions = {}) {
  const socket = new WebSocket(url, options);
  const frames: string[] = [];
  const parsed: ReturnType<typeof JSON.parse>[] = [];
  socket.on("message", (frame) => {
    frames.push(String(frame));
    const message = JSON.parse(String(frame));
    if (message.type !== "heartbeat") parsed.push(message);
  });
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  onTestFinished(() => socket.terminate());

  const messages = () => [...parsed];
  /** The first message that passes, once it has come. */
  async function until(passes: (message: ReturnType<typeof JSON.parse>) => unknown) {
    while (!messages().some(passes)) {
      const code = await Promise.race([once(socket, "message").then(() => null), closed]);
      if (code && !messages().some(passes)) throw new Error(`Closed with ${code} after ${frames}`);
    }
    return messages().find(passes);
  }
  return { socket, frames, messages, until, closed };
}
