import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { siteFolder } from "./constants.ts";
import { cannotWrite, notOurs } from "./refusals.ts";
import type { SiteFile } from "./viewer.ts";

// A site is written beside the old one, and then takes its place by renaming.

/** Names every file that we wrote: no other is ever deleted. */
const fileList = `${siteFolder}/files.txt`;
const pageMark = '<meta name="generator" content="Fupan"';
const workFolder = /^\.fupan-publishing-(\d+)$/;

/** The same files, and after them their list. */
export async function* withFileList(files: AsyncIterable<SiteFile>): AsyncGenerator<SiteFile> {
  const paths = [fileList];
  for await (const file of files) {
    paths.push(file.path);
    yield file;
  }
  yield { path: fileList, content: paths.join("\n") };
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes a run's work folder. If the run had got as far as moving the old site, puts that back. */
async function clearAway(out: string, work: string): Promise<void> {
  const [old, inPlace] = [join(work, "old"), join(out, siteFolder)];
  if (existsSync(old) && !existsSync(inPlace)) renameSync(old, inPlace);
  await rm(work, { recursive: true, force: true });
}

async function clearKilledRuns(out: string): Promise<void> {
  for (const name of readdirSync(out)) {
    const pid = workFolder.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) await clearAway(out, join(out, name));
  }
}

function checkIsOurs(out: string): void {
  const [page, folder] = [join(out, "index.html"), join(out, siteFolder)];
  if (existsSync(page) && !readFileSync(page, "utf8").includes(pageMark)) throw notOurs(page);
  if (existsSync(folder) && !existsSync(join(out, fileList))) throw notOurs(folder);
}

/** What somebody else has put among our files goes with the new site. */
async function carryOver(out: string, work: string): Promise<void> {
  if (!existsSync(join(out, fileList))) return;
  const ours = new Set(readFileSync(join(out, fileList), "utf8").split(/\r?\n/));
  const entries = readdirSync(join(out, siteFolder), { recursive: true, withFileTypes: true });
  for (const entry of entries.filter((each) => !each.isDirectory())) {
    const path = relative(out, join(entry.parentPath, entry.name));
    if (ours.has(path.replaceAll(sep, "/"))) continue;
    if (existsSync(join(work, path))) throw notOurs(join(out, path));
    await cp(join(out, path), join(work, path), { verbatimSymlinks: true });
  }
}

/** `index.html` goes first, since any version's opens any site. */
function takePlace(out: string, work: string): void {
  renameSync(join(work, "index.html"), join(out, "index.html"));
  if (existsSync(join(out, siteFolder))) renameSync(join(out, siteFolder), join(work, "old"));
  renameSync(join(work, siteFolder), join(out, siteFolder));
}

export interface Written {
  files: number;
  bytes: number;
}

async function replaceSite(out: string, files: AsyncIterable<SiteFile>): Promise<Written> {
  await mkdir(out, { recursive: true });
  await clearKilledRuns(out);
  checkIsOurs(out);
  const work = join(out, `.fupan-publishing-${process.pid}`);
  const written = { files: 0, bytes: 0 };
  try {
    for await (const { path, content } of withFileList(files)) {
      const folder = dirname(join(work, path));
      if (!existsSync(folder)) await mkdir(folder, { recursive: true });
      await writeFile(join(work, path), content);
      written.files++;
      written.bytes += Buffer.byteLength(content);
    }
    await carryOver(out, work);
    takePlace(out, work);
    return written;
  } finally {
    await clearAway(out, work);
  }
}

/** Replaces the site in `out` wholly, or not at all. */
export async function writeSite(out: string, files: AsyncIterable<SiteFile>): Promise<Written> {
  try {
    return await replaceSite(out, files);
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    const isOfTheDisk = code && (path || code === "ENOSPC" || code === "EISDIR");
    throw isOfTheDisk ? cannotWrite(out, code) : error;
  }
}
