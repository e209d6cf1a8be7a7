import type { FastifyReply } from "fastify";
import { pacedMap } from "../time-slices.ts";

/** Sends `rest` with one more field, whose list may be too long to write in one go. */
export async function sendWithList(
  reply: FastifyReply,
  rest: object,
  field: string,
  list: readonly object[],
): Promise<FastifyReply> {
  const pieces = await pacedMap(list.entries(), ([index, item]) => {
    return Buffer.from(`${index > 0 ? "," : ""}${JSON.stringify(item)}`);
  });
  const opening = JSON.stringify({ ...rest, [field]: [] }).slice(0, -"]}".length);
  return sendJson(reply, Buffer.concat([Buffer.from(opening), ...pieces, Buffer.from("]}")]));
}

export function sendJson(reply: FastifyReply, written: Uint8Array): FastifyReply {
  return reply.type("application/json; charset=utf-8").send(written);
}
