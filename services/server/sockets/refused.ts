import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { Rejection } from "../../errors/rejection.ts";
import { answerError } from "../errors.ts";
import { closeCodes, closeSocket } from "./connection.ts";

/** A page cannot read the status of a refused handshake, and would try again for ever. */
export function answerByClosing(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const hopeless =
    error instanceof Rejection && (error.kind === "missing" || error.path === "match");
  if (!hopeless || !request.ws || !request.raw.socket) {
    answerError(error, request, reply);
    return;
  }
  reply.hijack();
  request.server.websocketServer.handleUpgrade(
    request.raw,
    request.raw.socket,
    Buffer.alloc(0),
    (socket) => {
      socket.on("error", () => socket.terminate());
      closeSocket(socket, closeCodes.missing);
    },
  );
}
