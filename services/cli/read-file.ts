import { createReadStream } from "node:fs";
import { refuseOversized } from "../exchange/read.ts";

/** Stops just past the limit, since a pipe does not tell its size beforehand. */
export async function readUpTo(file: string, most: number): Promise<Buffer> {
  const bytes = Buffer.concat(await createReadStream(file, { end: most }).toArray());
  refuseOversized(bytes.length, most);
  return bytes;
}
