import type { Socket } from "node:net";
import { deserialize, serialize } from "node:v8";
import type { Engine } from "../dialect.ts";
import { ConnectionLost } from "../errors.ts";
import { Asker } from "./asker.ts";
import { type Answer, type Asked, answerTo } from "./messages.ts";

// While a server holds the folder, a command sends it statements through the lock's socket. Every
// write is one statement, so the two can share the database as they would share PostgreSQL.

const lengthBytes = 4;

function writeFrame(socket: Socket, value: Asked | Answer): void {
  const body = serialize(value);
  const length = Buffer.alloc(lengthBytes);
  length.writeUInt32BE(body.length);
  socket.write(Buffer.concat([length, body]));
}

function readFrames<Value>(socket: Socket, onFrame: (value: Value) => void): void {
  let expected: number | null = null;
  socket.on("error", () => socket.destroy());
  socket.on("readable", () => {
    try {
      for (;;) {
        const size: number = expected ?? lengthBytes;
        const bytes: Buffer | null = socket.read(size);
        if (!bytes || bytes.length < size) return;
        if (expected !== null) onFrame(deserialize(bytes));
        expected = expected === null ? bytes.readUInt32BE() : null;
      }
    } catch {
      socket.destroy();
    }
  });
}

export function serveGuest(socket: Socket, engine: Engine): void {
  readFrames<Asked>(socket, ({ id, question }) => {
    if (question.type !== "run") throw new Error("A guest may only run statements.");
    const work = engine.run(question.statement, question.parameters);
    void answerTo(id, work).then((answer) => writeFrame(socket, answer));
  });
}

export function guestEngine(socket: Socket): Engine {
  const asker = new Asker((asked) => writeFrame(socket, asked));
  readFrames<Answer>(socket, (answer) => asker.hear(answer));
  const hangUp = (): void => asker.stop(new ConnectionLost("The server has stopped."));
  // A holder that admits no guests may have hung up already.
  if (socket.destroyed) hangUp();
  socket.on("close", hangUp);
  return {
    run: (statement, parameters) => asker.ask({ type: "run", statement, parameters }),
    close: async () => void socket.destroy(),
  };
}
