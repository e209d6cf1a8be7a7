import { Zip, ZipDeflate } from "fflate";
import type { Db } from "../../../db/connection.ts";
import type { Club } from "../../clubs/club.ts";
import { siteFiles } from "./files.ts";
import { withFileList } from "./folder.ts";
import { siteLimits } from "./limits.ts";
import { planSite } from "./plan.ts";
import { tooLargeForZip } from "./refusals.ts";
import type { SiteFile } from "./viewer.ts";

/** A zip with no extension for more holds this many files. */
const mostFiles = 0xffff;

export async function zipOf(
  files: AsyncIterable<SiteFile>,
  mostBytes = siteLimits.zipBytes,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let [bytes, count] = [0, 0];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
    bytes += chunk.length;
  });
  for await (const { path, content } of withFileList(files)) {
    const entry = new ZipDeflate(path);
    zip.add(entry);
    entry.push(Buffer.from(content), true);
    if (bytes > mostBytes || ++count > mostFiles) throw tooLargeForZip();
  }
  zip.end();
  return Buffer.concat(chunks);
}

export async function zipSite(
  db: Db,
  club: Club,
  seasonId: string,
  withFaces: boolean,
): Promise<Uint8Array> {
  const plan = await planSite(db, club, seasonId);
  if (plan.matches.length > siteLimits.zipMatches) throw tooLargeForZip();
  return zipOf(siteFiles(db, plan, { withFaces }));
}
