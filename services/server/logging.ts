import type { FastifyServerOptions } from "fastify";

export interface LogSettings {
  readonly level: "error" | "warn" | "info" | "debug";
  /** Standard error unless given, since standard output belongs to the command. */
  readonly stream?: { write(line: string): void };
}

/** Logs name only the fields below, so no key in a query, header or SQL parameter gets in. */
export function loggerOptions(settings: LogSettings): FastifyServerOptions["logger"] {
  return {
    level: settings.level,
    stream: settings.stream ?? process.stderr,
    serializers: {
      req: ({ method, url, ip }) => ({ method, url: url.split(/[?#]/)[0], remoteAddress: ip }),
      err: ({ name, message, stack, code, cause }) => ({
        type: name,
        message,
        stack: stack ?? "",
        code,
        cause: cause instanceof Error ? cause.message : undefined,
      }),
    },
  };
}
