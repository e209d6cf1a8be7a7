import { afterAll, expect, test } from "vitest";
import { ConnectionLost } from "../../db/errors.ts";
import { Rejection } from "../../services/errors/rejection.ts";
import { runInWorker } from "../../services/server/worker/run-in-worker.ts";
import { testApp } from "../support/app.ts";
import { exampleTable } from "../support/spreadsheets.ts";

const { db, club, owner, close } = await testApp();
afterAll(close);

const upload = (bytes: Buffer) => ({ clubId: club.id, accountId: owner.account.id, bytes });
const asCsv = { format: "csv", language: "en" } as const;

test("jobs that overlap each get their own result, from the server's database", async () => {
  await runInWorker(db, "importSpreadsheet", upload(exampleTable));
  const [matches, players] = await Promise.all([
    runInWorker(db, "exportMatches", club.id, asCsv),
    runInWorker(db, "exportPlayers", club.id, {}, asCsv),
  ]);
  expect([matches.name, players.name]).toEqual(["Matches", "Player figures"]);
  expect(String(Buffer.from(matches.bytes)).trim().split("\n")).toHaveLength(1 + 36);
});

test("a refusal keeps its kind and its code", async () => {
  const thrown = await runInWorker(db, "importUpload", upload(Buffer.from("{"))).catch((e) => e);
  expect(thrown).toBeInstanceOf(Rejection);
  expect([thrown.kind, thrown.refusal.code]).toEqual(["invalid", "bad-json"]);
});

test("a lost database stays a passing failure", async () => {
  const lost = { executeQuery: () => Promise.reject(new ConnectionLost("Gone.")) };
  const job = runInWorker(lost, "exportMatches", club.id, asCsv);
  await expect(job).rejects.toBeInstanceOf(ConnectionLost);
});
