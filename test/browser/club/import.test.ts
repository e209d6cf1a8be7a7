import { afterAll, expect, test } from "vitest";
import { fileLimits } from "../../../services/exchange/limits.ts";
import { physicalSheet } from "../../games/sanguosha/support/files.ts";
import { exampleText, outcome, sheetOf } from "../../games/werewolf/support/sheets.ts";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";

const site = await testSite();
afterAll(site.close);

function fileOf(name: string, content: object) {
  const buffer = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
  return { name, mimeType: "application/json", buffer };
}

const example = (title: string) => ({ ...JSON.parse(exampleText), title });

test("each chosen file gets its own result, the faults first", async () => {
  const page = await site.open("/c/moon/import", {
    as: site.judge,
    device: "phone",
    language: "zh",
  });
  await page
    .locator("input[type=file]")
    .setInputFiles([
      fileOf("a.json", example("<b>周五</b>")),
      fileOf("copy.json", example("<b>周五</b>")),
      fileOf("slip.json", sheetOf([{ night: { check: 9 } }])),
      fileOf("video.mp4", Buffer.alloc(fileLimits.bytes + 1)),
    ]);
  await page.getByRole("link", { name: "查看对局" }).waitFor();
  expect(await page.getByRole("listitem").allInnerTexts()).toEqual([
    expect.stringMatching(
      /slip\.json\s+有误\s+预言家不能查验自己。\s+第1轮 · rounds\[0\]\.night\.check/,
    ),
    expect.stringMatching(/video\.mp4\s+有误\s+文件太大，上限为 2 MiB。/),
    expect.stringMatching(/a\.json\s+已导入\s+<b>周五<\/b> · .* · 好人胜利/),
    expect.stringMatching(/copy\.json.*已存在/s),
  ]);
  expect(await sidewaysOverflow(page)).toBe(0);
  await page.getByRole("link", { name: "a.json" }).click();
  await page.waitForURL(/\/matches\/[\w-]{36}/);
});

test("a Sanguosha sheet names its winner, and a mended or altered one warns", async () => {
  const page = await site.open("/c/moon/import", {
    as: site.judge,
    device: "phone",
    language: "zh",
  });
  const mended = { ...physicalSheet, deaths: physicalSheet.deaths.slice(1) };
  await page
    .locator("input[type=file]")
    .setInputFiles([
      fileOf("first.json", physicalSheet),
      fileOf("mended.json", mended),
      fileOf("altered.json", { ...physicalSheet, kind: "friendly" }),
    ]);
  await page.getByRole("link", { name: "查看对局" }).waitFor();
  const rows = (await page.getByRole("listitem").allInnerTexts()).join("\n");
  expect(rows).toMatch(/first\.json\s+已导入\s+.*主忠获胜/);
  expect(rows).toMatch(/altered\.json\s+已存在\s+.*\s+.*没有生效/);
  const hrefOf = (name: string) => page.getByRole("link", { name }).getAttribute("href");
  expect(await hrefOf("之前的一局")).toBe(await hrefOf("first.json"));
});

test("a file dropped anywhere on the page is imported", async () => {
  const page = await site.open("/c/moon/import", { as: site.judge });
  await page.getByRole("button", { name: "Choose files" }).waitFor();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "dropped.json"));
      return transfer;
    },
    JSON.stringify(example("dropped")),
  );
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await page.getByText("1 imported").waitFor();
  expect((await site.member.get("/matches")).body).toContain("dropped");
});

test("files wait through a lost connection, and are sent when asked", async () => {
  const page = await site.open("/c/moon/import", { as: site.judge });
  await page.getByRole("button", { name: "Choose files" }).waitFor();
  await page.context().setOffline(true);
  const files = ["one", "two", "three"].map((title) => fileOf(`${title}.json`, example(title)));
  await page.locator("input[type=file]").setInputFiles(files);
  await page.getByText("3 not sent").waitFor();
  await page.context().setOffline(false);
  await page.getByRole("button", { name: "Send the rest" }).click();
  await page.getByText("3 imported").waitFor();
  expect(await page.getByRole("listitem").count()).toBe(3);
});

test("the example that the page offers is a sheet that holds", async () => {
  const page = await site.open("/c/moon/import", { as: site.judge });
  const address = await page.getByRole("link", { name: /example sheet/ }).getAttribute("href");
  expect(outcome(await (await fetch(address ?? "")).text()).winner).toBe("good");
});

test("an empty club's button opens a simulated season in another club", async () => {
  const page = await site.open("/c/other", { as: site.other.owner });
  await page.getByRole("button", { name: "Look at a simulated season" }).click();
  await page.getByRole("link", { name: "Simulated week 1, match 4" }).waitFor();
  expect(new URL(page.url()).pathname).toBe("/c/demo");
});
