// node .ci/tally.mjs REPORT [FAILED-STEP...]: prints the last line of a run, and fails if it did.
import { existsSync, readFileSync } from "node:fs";

const [reportFile, ...failedSteps] = process.argv.slice(2);
const files = existsSync(reportFile)
  ? JSON.parse(readFileSync(reportFile, "utf8")).testResults
  : [];
const tests = files.flatMap((file) => file.assertionResults);

// A skipped test counts as failed, and so does a file that failed outside any of its tests.
const isBroken = (file) =>
  file.status === "failed" && file.assertionResults.every(({ status }) => status === "passed");
const failedTests = [
  ...tests.filter(({ status }) => status !== "passed").map((t) => `${t.status}: ${t.fullName}`),
  ...files.filter(isBroken).map(({ name }) => `failed: ${name}`),
];
const failures = [
  ...failedTests,
  ...failedSteps
    .filter((step) => step !== "tests" || failedTests.length === 0)
    .map((step) => `failed: ${step}`),
];
if (tests.length === 0 && failures.length === 0) failures.push("failed: no test ran");

for (const failure of failures) console.log(failure);
const passed = tests.filter(({ status }) => status === "passed").length;
console.log(`${passed} passed, ${failures.length} failed`);
process.exitCode = failures.length === 0 ? 0 : 1;
