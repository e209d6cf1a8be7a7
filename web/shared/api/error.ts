import { currentLanguage } from "../i18n/language.ts";
import en from "../messages/en/ui.json";
import zh from "../messages/zh/ui.json";

/** A request that failed. Its message is in the reader's language, ready to show. */
export class ApiError extends Error {
  constructor(
    /** 0 if no answer came. */
    readonly status: number,
    readonly code: string,
    message: string,
    /** The place in the input, such as `rounds[1].night.save`. */
    readonly path?: string,
  ) {
    super(message);
  }

  /** Whether the same request may yet succeed, as opposed to having been refused. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** A failure for which the server gave no words. */
export function wordlessError(code: "network" | "unexpected", status = 0): ApiError {
  return new ApiError(status, code, { zh, en }[currentLanguage()].errors[code]);
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : wordlessError("unexpected");
}

interface ErrorReply {
  readonly error?: { readonly code: string; readonly message: string; readonly path?: string };
}

/** From the body of a reply that is no success. */
export function replyError(status: number, reply: unknown): ApiError {
  const error = (reply as ErrorReply | undefined)?.error;
  if (!error?.message) return wordlessError("unexpected", status);
  return new ApiError(status, error.code, error.message, error.path);
}
