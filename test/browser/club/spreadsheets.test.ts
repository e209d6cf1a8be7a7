import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { sidewaysOverflow, testSite } from "../../support/browser.ts";
import { csvOf, exampleRows, exampleTable, withCell } from "../../support/spreadsheets.ts";

const site = await testSite();
afterAll(site.close);

test("a table is previewed, mended and imported; a result is corrected and exported", async () => {
  const page = await site.open("/c/moon/import", {
    as: site.judge,
    device: "phone",
    language: "zh",
  });
  const downloaded = async (link: string) => {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: link }).click(),
    ]);
    return readFileSync(await file.path());
  };
  expect(await downloaded("示例成绩表")).toEqual(exampleTable);
  const choose = (buffer: Buffer) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "春季.csv", mimeType: "text/csv", buffer });

  await choose(csvOf(withCell(exampleRows(), 5, "胜利阵营", "狼人")));
  await page.getByText("第5行 L列（胜利阵营）").first().waitFor();
  await page.getByText("新玩家 12 位").waitFor();
  expect(await sidewaysOverflow(page)).toBe(0);
  await choose(exampleTable);
  await page.getByText("新增 3 局").waitFor();
  expect((await site.member.get("/matches")).json().total).toBe(0);
  await page.getByRole("button", { name: "导入 3 局" }).click();
  await page.getByRole("link", { name: "查看对局" }).click();

  await page.getByRole("link", { name: "模拟联赛 第2局" }).click();
  await page.getByText("没有过程可以复盘").waitFor();
  await page.getByRole("button", { name: "更正结果" }).click();
  await page.getByRole("radio", { name: "好人" }).check({ force: true });
  await page.getByRole("button", { name: "保存更正" }).click();
  await page.getByText("原为：狼人胜利").waitFor();
  expect(await sidewaysOverflow(page)).toBe(0);

  await page.goto("/c/moon/matches");
  await page.getByRole("button", { name: "导出表格" }).click();
  const lines = (await downloaded("对局成绩表（CSV）")).toString().trim().split("\r\n");
  expect(lines).toHaveLength(37);
  expect(lines.filter((line) => /,[胜负],好人,/.test(line))).toHaveLength(36);
});
