import { afterAll, expect, test } from "vitest";
import { ConsoleDriver, storedMatch } from "../../../games/werewolf/support/console.ts";
import { button, liveSite, panel, seatOn } from "../../../support/live.ts";

const site = await liveSite();
afterAll(site.close);

test("a board of further roles is saved, judged from its first night, and offered to a room", async () => {
  const page = await site.open("/c/moon/new", { as: site.judge, device: "phone" });
  const thumb = new ConsoleDriver(page);
  await thumb.tap("Six seats", "Build your own", "One fewer: Seer", "One fewer: Guard");
  await thumb.tap(...["White wolf king", "Psychic", "Knight"].map((role) => `One more: ${role}`));
  await thumb.tap("Save board and rules");
  await page.getByLabel("The board's name").fill("Friday");
  await thumb.tap("Save");
  await thumb.sees("Delete “Friday”");

  await page.reload();
  await thumb.tap("Friday", "Start", "As they wake on night 1", 1, 2, 3, "No kill");
  await thumb.sees("Knight, open your eyes.");
  await thumb.tap(7, 6, 3);
  await thumb.sees("Sign the role of seat 3: White wolf king");
  await thumb.tap("Dawn", "Duel", 4, "No skill", "End the speeches", "Explode", 3, 6);
  await thumb.saved();
  const { state } = await storedMatch(site, page.url().split("/").at(-2));
  expect(state.rules).toMatchObject({ sheriff: false, winRule: "all" });
  expect(state.deaths.map(({ seat, cause }) => `${seat} ${cause}`)).toEqual([
    "7 duel",
    "3 explode",
    "6 taken",
  ]);

  const room = await site.room({ people: 0 });
  const host = await room.open("", { as: site.judge });
  await new ConsoleDriver(host).tap("Change settings", "Friday", "Save");
  await room.spectator.sees(() => room.spectator.room.board.includes("white-wolf-king"));
});

test("on their phones, a dreamer must pick, and only the knight's duel does anything", async () => {
  const room = await site.room({ layout: "WW VV dreamer knight", rules: { sheriff: false } });
  const [dreamer, knight] = [await room.phone(5), await room.phone(6)];
  await room.start();
  await room.runTo("call dreamer");
  await panel(dreamer).getByText("You must choose").waitFor();
  await seatOn(dreamer, 3).click();
  await room.phones[5].sees(() => room.phones[5].turn.answers.length > 0);
  await room.runTo("speech");

  for (const [page, target] of [
    [dreamer, 2],
    [knight, 1],
  ] as const) {
    await button(page, "Duel").click();
    await page
      .getByRole("dialog")
      .getByRole("button", { name: `Seat ${target}` })
      .click();
    await button(page, "Confirm: Duel").click();
  }
  await room.reach("aftermath");
  expect(room.spectator.knowledge.deaths).toMatchObject([{ seat: 1, cause: "duel" }]);
  expect(room.phones[5].knowledge.acts).toMatchObject([{ skill: "dream", target: 3 }]);
});
