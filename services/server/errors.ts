import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { ConnectionLost, DiskFull } from "../../db/errors.ts";
import { type Refusal, refusal } from "../engine/refusal.ts";
import { Rejection, type RejectionKind } from "../errors/rejection.ts";
import { languageOf } from "./language.ts";

export const errorSchema = z
  .object({
    error: z.object({
      code: z.string().describe("Stable, for programs"),
      message: z.string().describe("For people, in the language of Accept-Language"),
      path: z.string().optional().describe("The place in the input"),
    }),
  })
  .describe("A refusal");

type ErrorReply = z.infer<typeof errorSchema>;

const statuses: Record<RejectionKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  "too-large": 413,
  "too-many": 429,
  unavailable: 503,
};

const noSuchRoute = refusal("no-such-route", "There is nothing at this address.", "没有这个地址。");
const unreadable = refusal("bad-request", "The request cannot be read.", "无法读取这个请求。");
const badJson = refusal("bad-json", "The body is not valid JSON.", "请求内容不是有效的 JSON。");
const notJson = refusal(
  "not-json",
  "Send the body as JSON, with Content-Type: application/json.",
  "请以 JSON 发送，并带上 Content-Type: application/json。",
);
const diskFull = refusal(
  "disk-full",
  "The server's disk is full. Make room on it, and try again.",
  "服务器的磁盘已满。请腾出空间后再试。",
);
const noDatabase = refusal(
  "no-database",
  "The database does not answer. Please try again.",
  "数据库没有响应，请再试一次。",
);
const serverFault = refusal(
  "server-fault",
  "Something went wrong on the server. Please try again.",
  "服务器出错了，请再试一次。",
);

/** Words for an error that is no refusal. */
export function causeOf(error: unknown): Refusal {
  if (error instanceof DiskFull) return diskFull;
  return error instanceof ConnectionLost ? noDatabase : serverFault;
}

function tooLarge(bytes: number): Refusal {
  const size = bytes >= 2 ** 20 ? `${bytes / 2 ** 20} MiB` : `${bytes / 2 ** 10} KiB`;
  return refusal(
    "too-large",
    `The limit for this request is ${size}.`,
    `内容太大，上限为 ${size}。`,
  );
}

/** Words for what Fastify itself refuses before a route is reached. */
function frameworkRefusal(error: FastifyError, request: FastifyRequest): Refusal {
  if (error.statusCode === 404) return noSuchRoute;
  if (error.statusCode === 413) return tooLarge(request.routeOptions.bodyLimit);
  if (error.statusCode === 415) return notJson;
  return error.code?.endsWith("_JSON_BODY") ? badJson : unreadable;
}

function send(reply: FastifyReply, status: number, cause: Refusal, path?: string): void {
  const message = cause.message[languageOf(reply.request)];
  const body: ErrorReply = { error: { code: cause.code, message, path } };
  if (status === 401) reply.header("www-authenticate", "Bearer");
  reply.code(status).type("application/json; charset=utf-8").send(body);
}

export function answerError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  if (error instanceof Rejection) {
    send(reply, statuses[error.kind], error.refusal, error.path);
  } else if (error.statusCode && error.statusCode >= 400 && error.statusCode < 500) {
    send(reply, error.statusCode, frameworkRefusal(error, request));
  } else {
    request.log.error({ err: error, req: request }, "request failed");
    send(reply, error instanceof ConnectionLost ? 503 : 500, causeOf(error));
  }
}

/** For what the router refuses. No hook runs then, so nothing else would close a socket's handshake. */
export function answerUnrouted(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { socket } = request.raw;
  if (request.headers.upgrade) reply.raw.on("finish", () => socket.destroySoon());
  answerError(error, request, reply);
}

export function answerNotFound(_request: FastifyRequest, reply: FastifyReply): void {
  send(reply, 404, noSuchRoute);
}
