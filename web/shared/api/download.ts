import { currentLanguage } from "../i18n/language.ts";
import { replyError, wordlessError } from "./error.ts";

/** In milliseconds: how long the browser has to save the file. */
const keptFor = 60_000;

async function fetchFile(path: string): Promise<{ status: number; file: Blob }> {
  try {
    const response = await fetch(path, { headers: { "accept-language": currentLanguage() } });
    return { status: response.status, file: await response.blob() };
  } catch {
    throw wordlessError("network");
  }
}

/** For a file that takes a while to make. Unlike a link, this can show the wait and a refusal. */
export async function download(path: string, name: string): Promise<void> {
  const { status, file } = await fetchFile(path);
  if (status !== 200) throw replyError(status, await new Response(file).json().catch(() => null));
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptFor);
}
