import type { Db } from "../../db/connection.ts";
import { resultOf } from "../engine/history/status.ts";
import { wordsOf } from "../engine/text.ts";
import { Rejection } from "../errors/rejection.ts";
import type { Encoding } from "./file/encodings.ts";
import { importMatches } from "./import.ts";
import { readMatchFile } from "./read.ts";
import type { ImportReply } from "./replies.ts";

export interface UploadedFile {
  readonly clubId: string;
  readonly accountId: string;
  readonly bytes: Uint8Array;
  readonly encoding?: Encoding;
}

/** Stores the match in one file, whole or not at all. */
export async function importUpload(db: Db, upload: UploadedFile): Promise<ImportReply> {
  const recorded = readMatchFile(upload.bytes, upload.accountId, upload.encoding);
  const answer = (await importMatches(db, upload.clubId, [recorded])).get(recorded);
  if (!answer || answer instanceof Rejection) throw answer;
  const { game, record, texts, encoding } = recorded;
  const { title, playedOn } = record;
  const winner = resultOf(game, record)?.winner ?? null;
  const about = { title: title && wordsOf(title, texts), playedOn, winner };
  return { ...answer, game: game.id, ...about, encoding };
}
