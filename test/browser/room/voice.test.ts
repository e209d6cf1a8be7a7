import { afterAll, expect, test } from "vitest";
import { button, liveSite } from "../../support/live.ts";
import { act } from "../../support/room.ts";

const site = await liveSite();
afterAll(site.close);

/** Gives the page a synthesiser with voices for these languages, and what it has said so far. */
async function listenTo(page, ...languages: string[]) {
  await page.evaluate((tags) => {
    globalThis.said = [];
    speechSynthesis.getVoices = () => tags.map((lang) => ({ lang }));
    speechSynthesis.speak = ({ lang, text }) => said.push(`${lang} ${text}`);
  }, languages);
  return (): Promise<string[]> => page.evaluate("said");
}

test("a screen speaks the night and the dawn, and a wolf's phone says just the same", async () => {
  const room = await site.room({ together: true, rules: { sheriff: false } });
  const screen = await room.open("&as=spectator", { language: "zh", device: "desktop" });
  const host = await room.phone(1, { language: "zh", as: site.judge });
  const heard = [await listenTo(screen, "zh-CN"), await listenTo(host, "zh-CN")];
  await button(screen, "朗读法官台词").first().click();
  // The table is full, and the host is stopped only because it might have no voice.
  await button(host, "开始对局").click();
  await button(host.getByRole("dialog"), "朗读法官台词").click();
  await button(host, "取消").click();
  await room.start();
  async function hears(last: string) {
    for (const said of heard) await expect.poll(async () => (await said()).at(-1)).toContain(last);
  }
  await hears("请确认自己的身份。");
  await room.runOut();
  await room.phones[1].answer(act("knife", 3));
  for (const last of ["击杀", "毒药", "查验", "开枪", "猎人请闭眼"]) {
    await hears(last);
    await room.runOut();
  }
  await hears("是否发动技能");
  const lines = await heard[0]();
  expect(lines.map((line) => line.replace("zh-CN ", "")).join("")).toBe(
    "语音已开启。请确认自己的身份。天黑请闭眼。狼人请睁眼。请选择今晚要击杀的玩家。狼人请闭眼。" +
      "女巫请睁眼。今晚被刀的是这位玩家。你要用解药吗？你要用毒药吗？女巫请闭眼。" +
      "预言家请睁眼。请选择今晚要查验的玩家。预言家请闭眼。" +
      "猎人请睁眼。你的开枪状态是这个。猎人请闭眼。天亮了。昨夜死亡的是3号。3号是否发动技能？",
  );
  expect(await heard[1]()).toEqual(lines);
});

test("a device with no voice for the page's language says so", async () => {
  const room = await site.room({ together: true });
  const page = await room.open("&as=spectator");
  const said = await listenTo(page, "de-DE");
  await button(page, "Speak the judge's lines").click();
  await page.getByText("This device has no English voice that works.").waitFor();
  expect(await said()).toEqual([]);
});
