import type { Socket } from "node:net";
import { deserialize, serialize } from "node:v8";
import type { SqlEngine } from "../dialect.ts";
import { ConnectionLost } from "../errors.ts";
import { RpcClient, type RpcRequest, type RpcResponse, responseTo } from "../rpc.ts";

// While a server holds the folder, a command sends it statements through the lock's socket. Every
// write is one statement, so the two can share the database as they would share PostgreSQL.

const lengthBytes = 4;

function writeFrame(socket: Socket, value: RpcRequest | RpcResponse): void {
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

export function serveClient(socket: Socket, engine: SqlEngine): void {
  readFrames<RpcRequest>(socket, ({ id, call }) => {
    if (call.type !== "run") throw new Error("A client may only run statements.");
    const work = engine.run(call.statement, call.parameters);
    void responseTo(id, work).then((response) => writeFrame(socket, response));
  });
}

export function clientEngine(socket: Socket): SqlEngine {
  const client = new RpcClient((request) => writeFrame(socket, request));
  readFrames<RpcResponse>(socket, (response) => client.receive(response));
  const stop = (): void => client.stop(new ConnectionLost("The server has stopped."));
  // A holder that accepts no clients may have closed it already.
  if (socket.destroyed) stop();
  socket.on("close", stop);
  return { run: client.run, close: async () => void socket.destroy() };
}
