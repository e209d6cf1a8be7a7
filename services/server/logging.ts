import type { FastifyServerOptions } from "fastify";
import { codeOf } from "../../db/errors.ts";
import { roomLimits } from "../rooms/room.ts";

export interface LogSettings {
  readonly level: "error" | "warn" | "info" | "debug";
  /** Standard error unless given, since standard output belongs to the command. */
  readonly stream?: { write(line: string): void };
}

const roomCode = new RegExp(`/\\d{${roomLimits.codeDigits}}(?![\\w-])`, "g");

/** An address may hold a key in its query, and a room's code in its path. Plugins log them whole. */
function withoutKeys(line: string): string {
  return line.replace(/\?[\w%&-]+=[^\s"\\]*/g, "").replace(roomCode, "/:code");
}

/** The errors of SQLSTATE class 22, and those of `JSON.parse`, quote the value that was at fault. */
function withoutValues(error: Error, words = ""): string {
  const quotes = /^22\w{3}$/.test(codeOf(error)) || error instanceof SyntaxError;
  return quotes ? words.replace(/".*"/s, "…") : words;
}

/** Logs name only the fields below, so no header, body or SQL parameter gets in. */
export function loggerOptions(settings: LogSettings): FastifyServerOptions["logger"] {
  const stream = settings.stream ?? process.stderr;
  return {
    level: settings.level,
    stream: { write: (line) => void stream.write(withoutKeys(line)) },
    serializers: {
      req: ({ method, url, ip }) => ({ method, url: url.split(/[?#]/)[0], remoteAddress: ip }),
      err: (error) => ({
        type: error.name,
        message: withoutValues(error, error.message),
        stack: withoutValues(error, error.stack),
        code: error.code,
        cause:
          error.cause instanceof Error
            ? withoutValues(error.cause, error.cause.message)
            : undefined,
      }),
    },
  };
}
