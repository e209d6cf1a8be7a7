import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeSite } from "../../../services/exchange/site/folder.ts";
import { listFiles } from "../../../services/server/page-files.ts";

const page = '<meta name="generator" content="Fupan"/>';
/** No process has this id. */
const killedRun = ".fupan-publishing-99999999";

async function* site(files: Record<string, string>, failure?: Error) {
  for (const [path, content] of Object.entries({ "index.html": page, ...files })) {
    yield { path, content };
  }
  if (failure) throw failure;
}

function folderWith(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "fupan-site-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  add(folder, files);
  return folder;
}

function add(folder: string, files: Record<string, string>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

function contents(folder: string) {
  const paths = [...listFiles(folder)].filter((path) => path !== "fupan/files.txt");
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

test("a new site replaces the old one wholly, and leaves other files", async () => {
  const others = { CNAME: "league.test", ".git/HEAD": "main", "fupan/data/mine.txt": "mine" };
  const out = folderWith({ CNAME: others.CNAME });
  await writeSite(out, site({ "fupan/data/ann.json": "Ann", "fupan/site.json": "1" }));
  add(out, others);
  await writeSite(out, site({ "fupan/site.json": "2" }));
  expect(contents(out)).toEqual({ ...others, "index.html": page, "fupan/site.json": "2" });
});

test("a failure leaves the old site as it was", async () => {
  const out = folderWith();
  await writeSite(out, site({ "fupan/site.json": "1" }));
  const before = contents(out);
  const failing = site({ "fupan/site.json": "2" }, new Error("The database went away."));
  await expect(writeSite(out, failing)).rejects.toThrow("went away");
  expect(contents(out)).toEqual(before);
  expect(readdirSync(out).sort()).toEqual(["fupan", "index.html"]);
});

test("a run that was killed between its renames is mended by the next", async () => {
  const out = folderWith();
  await writeSite(out, site({ "fupan/site.json": "1" }));
  add(out, { "fupan/mine.txt": "mine", [`${killedRun}/fupan/site.json`]: "2" });
  renameSync(join(out, "fupan"), join(out, killedRun, "old"));
  await writeSite(out, site({ "fupan/site.json": "3" }));
  expect(contents(out)).toEqual({
    "index.html": page,
    "fupan/site.json": "3",
    "fupan/mine.txt": "mine",
  });
});

test.each(["index.html", "fupan/notes.txt"])("somebody else's %s is not replaced", async (path) => {
  const out = folderWith({ [path]: "mine" });
  await expect(writeSite(out, site({ "fupan/site.json": "1" }))).rejects.toThrow(
    "not from fupan publish",
  );
  expect(contents(out)).toEqual({ [path]: "mine" });
});

test("a file in the folder's place is refused by name", async () => {
  const out = join(folderWith({ taken: "mine" }), "taken");
  await expect(writeSite(out, site({}))).rejects.toThrow(
    `Cannot write the site in ${out} (EEXIST)`,
  );
});
