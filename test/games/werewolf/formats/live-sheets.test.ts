import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { RecordingSimulator } from "../../../../services/engine/bots/recording-simulator.ts";
import type { Typed } from "../../../../services/engine/contract.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import { applyFeedItem } from "../../../../services/engine/history/feed.ts";
import { inlineTexts } from "../../../../services/engine/text.ts";
import { layOut } from "../../../../services/exchange/file/layout.ts";
import { readMatchFile } from "../../../../services/exchange/read.ts";
import { seenBy } from "../../../../services/exchange/story.ts";
import { botMatch, setUpFor } from "../../../../services/games/werewolf/bots/simulation.ts";
import { writeSheet } from "../../../../services/games/werewolf/formats/sheet/write.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { BotPhone } from "../../../../services/simulation/remote/bot-phone.ts";
import { fupan } from "../../../support/cli.ts";
import { type LiveApp, liveApp, openRoom } from "../../../support/room.ts";
import { randomBot } from "../support/random-bot.ts";
import { typingBot } from "../support/typing-bot.ts";

const typist = typingBot((seat) => `我是${seat}号，"过"。\n🐺`);
const read = (text: string) => readMatchFile(Buffer.from(text), "");
const factsOf = ({ steps }, texts) =>
  inlineTexts(
    steps.flatMap(({ facts }) => facts),
    texts,
  );

let cast: LiveApp;
beforeAll(async () => {
  cast = await liveApp();
});
afterAll(() => cast.close());

test("a live match's sheet reads back fact for fact, with its talk and its pack's picks", () => {
  const kinds = new Set<string>();
  for (let seed = 1; seed <= 26; seed++) {
    const table = new RecordingSimulator(werewolf, setUpFor(6 + (seed % 13)), seededDice(seed));
    const { record } = table.playOut((seat) => (seat % 3 === 0 ? randomBot : typist));
    const sheet = writeSheet({ record, texts: {}, players: [], exportedFrom: null });
    const again = read(layOut(sheet));
    expect(factsOf(again.record, again.texts), `seed ${seed}`).toEqual(factsOf(record, {}));
    for (const { type } of factsOf(record, {})) kinds.add(type);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["whispered", "pack-picked", "spoke", "shot"]));
});

test("a match with bots is still one after export and import", async () => {
  const record = botMatch(setUpFor(9), seededDice(1));
  const sheet = writeSheet({ record, texts: {}, players: [], exportedFrom: null });
  const { owner } = cast.other;
  const { id } = (await owner.post("/matches/import", sheet)).json();
  expect((await owner.get(`/matches/${id}/sheet`)).json()).toMatchObject({ bots: true });
  const rows = await cast.db.selectFrom("matches").select("bots").where("id", "=", id).execute();
  expect(rows).toEqual([{ bots: true }]);
  expect(read(layOut({ ...sheet, bots: undefined })).record.bots).toBe(false);
});

test("check --as gives just what each socket in the room was sent", async () => {
  const room = await openRoom(cast, {
    layout: "WWW VVV seer witch hunter",
    settings: { pauses: false },
  });
  const dice = seededDice(3);
  for (const key of room.keys.slice(1)) {
    const address = `ws://${cast.host}/api/rooms/${room.code}/socket?key=${key}`;
    const phone = new BotPhone(address, { game: werewolf, bot: typist }, dice, (answer) =>
      answer(),
    );
    onTestFinished(() => phone.close());
  }
  const { match } = (await cast.judge.post(`${room.path}/matches`, {})).json();
  await room.spectator.sees(() => room.spectator.room.match?.status === "over");
  await room.settle();

  const sentTo = (phone): Typed[] => {
    const feeds = phone.all("feed");
    const sights = feeds.flatMap(({ items }) => items).reduce(applyFeedItem, []);
    const texts = Object.assign({}, ...feeds.map((feed) => feed.texts));
    return inlineTexts(sights.flat(), texts).filter(({ type }) => type !== "ended");
  };
  const { body } = await cast.judge.get(`/matches/${match}/sheet`);
  const reading = read(body);
  expect(reading.record.bots).toBe(true);
  expect(seenBy(reading, "spectator")).toEqual(sentTo(room.spectator));
  room.phones.forEach((phone, seat) => {
    expect(seenBy(reading, seat), `seat ${seat}`).toEqual(sentTo(phone));
  });

  const folder = await mkdtemp(join(tmpdir(), "fupan-seen-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "match.json"), body);
  const { seat } = sentTo(room.phones.find((phone) => phone?.facts.some(isWhisper))).find(
    isWhisper,
  );
  const { stdout } = await fupan(["check", folder, "--json", "--as", String(seat)]);
  expect(JSON.parse(stdout).seen).toEqual(sentTo(room.phones[seat]));
});

function isWhisper({ type }: Typed) {
  return type === "whispered";
}
