import type { WebSocket } from "@fastify/websocket";
import type { FastifyRequest } from "fastify";
import { refusal } from "../../engine/refusal.ts";
import { Rejection } from "../../errors/rejection.ts";
import { parseInput } from "../../errors/schema-fault.ts";
import { type Answerer, answer, resume } from "../../rooms/answering.ts";
import { type FromRoom, type RefusedMessage, toRoomSchema } from "../../rooms/messages.ts";
import { causeOf } from "../errors.ts";
import { closeCodes, closeSocket, send } from "./connection.ts";

/**
 * What is stored is bounded by the rules, so only the rest is counted: refusals, resends and pings.
 * `period` is in milliseconds.
 */
export const floodLimits = { unanswered: 16, idle: 40, period: 10_000 };

const notJson = refusal("bad-json", "The message is not valid JSON.", "消息不是有效的 JSON。");

type Seated = () => Promise<Answerer>;

function parseFrame(frame: unknown): unknown {
  try {
    return JSON.parse(String(frame));
  } catch {
    throw new Rejection("invalid", notJson);
  }
}

function refusedMessage(sent: unknown, error: unknown): RefusedMessage {
  const given = typeof sent === "object" && sent !== null && "id" in sent ? sent.id : null;
  const id = typeof given === "string" ? given.slice(0, 64) : null;
  if (error instanceof Rejection)
    return { type: "refused", id, ...error.refusal, path: error.path };
  return { type: "refused", id, ...causeOf(error) };
}

/** Answers every message, and cuts off a peer that floods. */
export function takeAnswers(socket: WebSocket, request: FastifyRequest, seated: Seated): void {
  let unanswered = 0;
  let idle = { count: 0, since: 0 };

  const countIdle = (): void => {
    if (Date.now() - idle.since > floodLimits.period) idle = { count: 0, since: Date.now() };
    if (++idle.count > floodLimits.idle) closeSocket(socket, closeCodes.tooMany);
  };

  const replyTo = async (frame: unknown): Promise<{ reply: FromRoom; stored?: boolean }> => {
    let sent: unknown;
    try {
      sent = parseFrame(frame);
      const message = parseInput(toRoomSchema, sent);
      if (message.type === "ping") return { reply: { type: "heartbeat" } };
      const from = await seated();
      const stored = await (message.type === "answer" ? answer(from, message) : resume(from));
      return { reply: { type: "ack", id: message.id }, stored };
    } catch (error) {
      const expected = error instanceof Rejection;
      if (!expected) request.log.error({ err: error, req: request }, "answer failed");
      return { reply: refusedMessage(sent, error) };
    }
  };

  socket.on("message", async (frame) => {
    if (socket.readyState !== socket.OPEN) return;
    if (++unanswered > floodLimits.unanswered) return closeSocket(socket, closeCodes.tooMany);
    const { reply, stored } = await replyTo(frame);
    unanswered--;
    send(socket, [reply]);
    if (!stored) countIdle();
  });
}
