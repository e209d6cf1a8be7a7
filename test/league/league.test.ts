import { afterAll, describe } from "vitest";
import { testApp } from "../support/app.ts";
import { awardTests } from "./awards.ts";
import { changeTests } from "./changes.ts";
import { foulTests } from "./fouls.ts";
import { pointTests } from "./points.ts";
import { profileTests } from "./profiles.ts";
import { regulationTests } from "./regulations.ts";
import { standingsTests } from "./standings.ts";

// One app for them all, since starting it takes longer than any test.
const site = await testApp();
afterAll(site.close);

describe("points", () => pointTests(site));
describe("standings", () => standingsTests(site));
describe("profiles", () => profileTests(site));
describe("awards", () => awardTests(site));
describe("changes", () => changeTests(site));
describe("regulations", () => regulationTests(site));
describe("fouls", () => foulTests(site));
