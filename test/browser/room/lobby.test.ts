import { afterAll, expect, test } from "vitest";
import { sidewaysOverflow } from "../../support/browser.ts";
import { button, liveSite, peek } from "../../support/live.ts";
import { openPanel } from "../../support/replay.ts";

const site = await liveSite();
afterAll(site.close);

test("a member opens a room, a guest comes by its code, and they play with bots twice", {
  timeout: 300_000,
}, async () => {
  const host = await site.open("/c/moon", { as: site.member, device: "phone" });
  await host.getByRole("link", { name: "Rooms" }).click();
  await button(host, "Open a room").click();
  expect(await host.getByRole("radio", { name: "I judge" }).isDisabled()).toBe(true);
  await button(host, "Six seats").click();
  await host.getByLabel("Each speech").selectOption("45");
  await button(host, "Open the room").click();
  await host.getByRole("img", { name: /QR/ }).waitFor();
  const code = new URL(host.url()).searchParams.get("code");

  const guest = await site.open("/", { device: "phone", language: "zh" });
  await guest.getByLabel("房间号").fill(code === "00000000" ? "11111111" : "００００ ００００");
  await button(guest, "进入").click();
  await guest.getByText("没有这个房间号").waitFor();
  await guest.getByLabel("房间号").fill(`${code.slice(0, 4)} ${code.slice(4)}`);
  await button(guest, "进入").click();
  await guest.getByLabel("你的名字").fill("keyh");
  for (const name of ["Keyholder", "3 空位", "坐 3 号"]) await button(guest, name).click();
  await button(host, "3 Keyholder Online").waitFor();
  await guest.getByText("你在 3 号").waitFor();
  await button(guest, "5 空位").click();
  await button(host, "5 Keyholder Online").waitFor();
  await guest.reload();
  await guest.getByText("你在 5 号").waitFor();

  await host.getByLabel("Your name").fill("keyholder");
  await button(host, "Sit down").click();
  await host.getByText("Keyholder is in seat 5 already.").waitFor();
  await host.getByLabel("Your name").fill("Host");
  for (const name of ["Sit down", "Leave"]) await button(host, name).click();
  await host.getByRole("heading", { name: "Seats: 1 of 6" }).waitFor();
  await button(host, "Start the match").click();
  await host.getByRole("dialog").getByText("You have no seat yet.").waitFor();
  await button(host, "Cancel").click();
  await button(host, "Sit down").click();
  await button(host, "Leave").waitFor();
  expect([await sidewaysOverflow(host), await sidewaysOverflow(guest)]).toEqual([0, 0]);
  for (const name of ["Start the match", "Start with bots"]) await button(host, name).click();
  await button(host, "Ready").waitFor();
  expect(await peek(host)).toContain("Seat 1, you are the");
  expect(await host.locator("[data-known]").count()).toBe(0);

  const list = await site.open("/c/moon", { as: site.owner });
  await list.getByRole("listitem").getByText("With bots").first().waitFor();
  await list.getByRole("link", { name: "Go to the room" }).click();
  await list.getByText("You are watching.").waitFor();

  for (const name of ["Menu", "Break off", "Break off the match"]) await button(host, name).click();
  await guest.getByText("上一局已中止。").waitFor();
  await button(host, "Rematch").click();
  await button(guest, "准备好了").waitFor();
  expect(await guest.getByRole("timer").innerText()).toMatch(/^0:[0-4]\d$/);
  for (const name of ["Menu", "Break off", "Break off the match"]) await button(host, name).click();

  await button(host, "Close the room").click();
  await host.getByRole("dialog").getByRole("button", { name: "Close the room" }).click();
  await guest.getByRole("heading", { name: "房间已关闭" }).waitFor();
  await host.getByRole("heading", { name: "No room is open" }).waitFor();
});

test("the host becomes the judge, seats someone with no phone, frees a seat and steps down", async () => {
  const room = await site.room({ people: 2 });
  const player = await room.phone(2);
  const host = await room.open("", { as: site.judge, device: "desktop" });
  async function lead(name: string) {
    await button(host, "Change settings").click();
    await host.getByRole("radio", { name }).check({ force: true });
    await button(host, "Save").click();
  }
  await lead("I judge");
  await player.getByText("Judge: Judge").waitFor();
  await host.getByLabel("Your name").waitFor({ state: "detached" });
  await button(host, "4 Empty").click();
  await host.getByLabel("Player").fill("Grandpa");
  await button(host, "No phone: I act for them").click();
  await button(player, "4 Grandpa The judge acts for them").waitFor();
  for (const name of ["2 P2 Online", "Free the seat"]) await button(host, name).click();
  await player.getByText("This device no longer has its seat.").waitFor();
  await lead("No judge");
  await host.getByLabel("Your name").waitFor();
});

test("an account gets its seat back on another device, in the middle of a match", async () => {
  const room = await site.room({ people: 2 });
  await site.member.post(`/api/rooms/${room.code}/seats`, { name: "Mem" });
  await room.start();
  const page = await room.open("", { as: site.member });
  await button(page, "Back to my seat, 3").click();
  await button(page, "Ready").waitFor();
  expect(await peek(page)).toBe("Seat 3, you are the Villager");
});

test("a match of bots with no judge says so in its replay, and has figures of its own", async () => {
  const room = await site.room({ people: 1, settings: { standIns: false } });
  const match = await room.start();
  while (room.at !== "over") {
    if (room.spectator.turn.pause) await room.control({ type: "resume" });
    await room.runOut();
  }
  const page = await site.open(`/c/moon/matches/${match}`, { as: site.member });
  await page.getByText("With bots").waitFor();
  await (await openPanel(page, "Match")).getByText("None: the server led").waitFor();
  await page.goto("/c/moon/statistics?kind=friendly");
  await page.getByRole("button", { name: "Filters", exact: true }).click();
  await page.getByLabel("Kind").selectOption({ label: "With bots" });
  await page.getByText("1 finished match.").waitFor();
});

test("a code that opens nothing says so", async () => {
  const page = await site.open("/room?code=1234", { language: "zh", device: "phone" });
  await page.getByRole("heading", { name: "没有这个房间" }).waitFor();
  await page.getByRole("link", { name: "输入房间号" }).click();
  await page.getByLabel("房间号").waitFor();
});

test("the club's navigation, with its rooms, fits a tablet", async () => {
  const page = await site.open("/c/moon/rooms?new=1", { as: site.owner });
  await button(page, "Open the room").waitFor();
  for (const width of [720, 900, 1100]) {
    await page.setViewportSize({ width, height: 800 });
    expect([width, await sidewaysOverflow(page)]).toEqual([width, 0]);
  }
});
