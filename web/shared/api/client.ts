import { requestKey } from "../address/key.ts";
import { currentLanguage } from "../i18n/language.ts";
import { replyError, wordlessError } from "./error.ts";

export interface RequestOptions {
  readonly method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Sent as JSON, unless it is a file. */
  readonly body?: unknown;
  /** Milliseconds to wait: a phone that has left the Wi-Fi would otherwise wait for minutes. */
  readonly timeout?: number;
  /** Shown in place of the key of the link that opened the club. */
  readonly key?: string | null;
}

function headersFor(body: unknown, key: string | null): Headers {
  const headers = new Headers({ "accept-language": currentLanguage() });
  if (key) headers.set("x-fupan-key", encodeURIComponent(key));
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  if (body !== undefined) headers.set("content-type", type);
  return headers;
}

async function exchange(
  path: string,
  { method = "GET", body, timeout = 30_000, key = requestKey() }: RequestOptions,
): Promise<{ response: Response; text: string }> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeout);
  try {
    const response = await fetch(path, {
      method,
      headers: headersFor(body, key),
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: deadline.signal,
    });
    return { response, text: await response.text() };
  } catch {
    throw wordlessError("network");
  } finally {
    clearTimeout(timer);
  }
}

function parseReply(text: string, status: number): unknown {
  try {
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    // A proxy's error page, or the sign-in page of a hotel's Wi-Fi.
    throw wordlessError("unexpected", status >= 400 ? status : 0);
  }
}

/** Calls our API, as in `api("/api/me")`. Whatever goes wrong is thrown as an `ApiError`. */
export async function api<Reply = void>(
  path: string,
  options: RequestOptions = {},
): Promise<Reply> {
  const { response, text } = await exchange(path, options);
  const reply = parseReply(text, response.status);
  if (response.ok) return reply as Reply;
  throw replyError(response.status, reply);
}
