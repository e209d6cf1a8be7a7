import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { sheetOf } from "../games/werewolf/support/sheets.ts";
import { fupan, linesOf, startFupan } from "../support/cli.ts";

/** An import stores a hundred at a time. */
const files = 250;
/** Both wolves are out on the first day. */
const rounds = [{ night: { kill: 3, poison: 1 }, day: { ballots: [{ 4: 2, 5: 2, 6: 2 }] } }];

/** Kills an import that has reported its first matches, and runs it again. */
export async function killAndRepeatImport(env: Record<string, string>) {
  const folder = await mkdtemp(join(tmpdir(), "fupan-sheets-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (let index = 0; index < files; index++) {
    const sheet = sheetOf(
      rounds,
      { title: `${index}`, playedOn: "2026-04-01" },
      "WW VV seer witch",
    );
    await writeFile(join(folder, `${index}.json`), JSON.stringify(sheet));
  }

  const call = ["import", folder, "--json"];
  const first = startFupan(call, env);
  await Promise.race([once(first.child.stdout, "data"), first.ended]);
  first.child.kill("SIGKILL");
  const killed = await first.ended;
  const reported = linesOf(killed.stdout);
  expect([killed.code, reported[0]]).toMatchObject([null, { stored: true }]);

  const lines = linesOf((await fupan(call, env)).stdout);
  const { imported, skipped } = lines.pop();
  expect([imported + skipped, new Set(lines.map(({ id }) => id)).size]).toEqual([files, files]);
  for (const [index, { id }] of reported.entries()) {
    expect(lines[index]).toMatchObject({ id, stored: false });
  }
}
