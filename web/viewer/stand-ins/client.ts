import { fileOfReply } from "../../../services/exchange/site/constants.ts";
import { ApiError, wordlessError } from "../../shared/api/error.ts";
import { currentLanguage } from "../../shared/i18n/language.ts";
import en from "../../shared/messages/en/site.json";
import zh from "../../shared/messages/zh/site.json";
import { site } from "../site.ts";

function notPublished(): ApiError {
  return new ApiError(410, "not-published", { zh, en }[currentLanguage()].notPublished);
}

async function read(file: string): Promise<{ status: number; text: string }> {
  try {
    // Neither the browser's cache nor the host's may answer with an earlier site's file.
    const response = await fetch(`${file}?v=${Date.parse(site.publishedAt)}`, {
      cache: "no-cache",
    });
    return { status: response.status, text: await response.text() };
  } catch {
    throw wordlessError("network");
  }
}

/** In place of `shared/api/client.ts`: each reply is a file. */
export async function api<Reply>(path: string): Promise<Reply> {
  if (path === "/api/me") return undefined as Reply;
  const { status, text } = await read(fileOfReply(path));
  if (status === 429 || status >= 500) throw wordlessError("unexpected", status);
  // For a missing file, some hosts answer 403, and some 200 with a page of their own.
  if (status >= 400 || !text.startsWith("{")) throw notPublished();
  return JSON.parse(text);
}
