import type { ImportReply } from "../../../../services/exchange/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { ApiError, asApiError } from "../../../shared/api/error.ts";
import { currentLanguage } from "../../../shared/i18n/language.ts";
import { messageSets } from "../../../shared/i18n/message-sets.ts";

/** In the order in which they are listed: what needs attention comes first. */
export const statuses = ["refused", "unsent", "stored", "skipped"] as const;
export type UploadStatus = (typeof statuses)[number];

export interface FileUpload {
  readonly key: number;
  readonly file: File;
  readonly status: UploadStatus | "waiting";
  readonly match?: ImportReply;
  readonly error?: ApiError;
}

/** The server's own limit. It hangs up on more, which a browser reports as a lost connection. */
const mebibytesOfSheet = 2;

/** Read before it is sent, so that a file that has gone is not taken for a network that has. */
export async function contentOf(file: File, mostMebibytes: number): Promise<Blob> {
  const { tooLarge, unreadable } = (await messageSets.club[currentLanguage()].load()).records;
  if (file.size > mostMebibytes * 2 ** 20) {
    throw new ApiError(413, "too-large", tooLarge.replace("{size}", String(mostMebibytes)));
  }
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new ApiError(400, "no-file", unreadable);
  }
}

export async function sendUpload(club: string, { key, file }: FileUpload): Promise<FileUpload> {
  try {
    const body = await contentOf(file, mebibytesOfSheet);
    const path = `/api/clubs/${club}/matches/import`;
    const match = await api<ImportReply>(path, { method: "POST", body, timeout: 120_000 });
    return { key, file, status: match.stored ? "stored" : "skipped", match };
  } catch (thrown) {
    const error = asApiError(thrown);
    const fileAtFault = error.status === 400 || error.status === 413;
    return { key, file, status: fileAtFault ? "refused" : "unsent", error };
  }
}
