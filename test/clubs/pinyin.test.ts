import { afterAll, describe, expect, test } from "vitest";
import { readingsOf } from "../../services/clubs/players/pinyin.ts";
import { findOrCreatePlayers } from "../../services/clubs/players/players.ts";
import { findSpelt } from "../../services/engine/spelling.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { addClub, emptyApp } from "../support/app.ts";
import { sixSeats } from "../support/match-day.ts";
import { addMatch } from "../support/matches.ts";

const { app, db, close } = await emptyApp();
afterAll(close);

const spelt = async (name: string, typed: string) => {
  return findSpelt(name, typed, await readingsOf([name]));
};

test.each([
  ["阿青", ["aq", "aqing", "a q", "A\u2006Qing", "阿q", "a青", "aqi", "āqīng", "a'q"]],
  ["曾小贤", ["zxx", "zengxiaoxian", "cxx"]],
  ["单雄信", ["sxx", "shxx", "shanxiongxin"]],
  ["尉迟恭", ["yuchigong", "ycg"]],
  ["吕布", ["lvbu", "lübu", "lubu", "lb"]],
  ["長風", ["changfeng"]],
  ["小K 2号", ["xk2h"]],
])("%s is spelt whole by %j", async (name, typings) => {
  for (const typed of typings) {
    expect(await spelt(name, typed), typed).toEqual({ position: 1, whole: true });
  }
});

test("a part of a name is found where it stands, and letters out of order or inside a syllable are not", async () => {
  expect(await spelt("模拟白鹭", "bailu")).toEqual({ position: 3, whole: false });
  expect(await spelt("模拟白鹭", "mn")).toEqual({ position: 1, whole: false });
  for (const typed of ["qa", "ing", "aqx", "aqingg", " "]) {
    expect(await spelt("阿青", typed), typed).toBeUndefined();
  }
});

describe("in a club", async () => {
  const cast = await addClub(app, db, "moon");
  const { club, owner, stranger } = cast;
  const names = ["阿强哥", "阿青", "老安全", "Aqua", "曾小贤", "戚薇"];
  const players = await findOrCreatePlayers(db, club.id, names);
  const idOf = (name: string) => players.get(name)?.id;
  await findOrCreatePlayers(db, (await addClub(app, db, "sun")).club.id, ["爱琴"]);
  await owner.post(`/players/${idOf("曾小贤")}/aliases`, { name: "好男人" });
  const found = async (path: string) => (await owner.get(path)).json().players;

  test("a search lists whom it spells whole first, and says how each was found", async () => {
    expect(await found("/players?search=aq")).toEqual([
      { id: idOf("阿青"), name: "阿青", pinyin: "whole" },
      { id: idOf("Aqua"), name: "Aqua" },
      { id: idOf("阿强哥"), name: "阿强哥", pinyin: "part" },
      { id: idOf("老安全"), name: "老安全", pinyin: "part" },
    ]);
    expect(await found("/players?search=hnr")).toEqual([
      { id: idOf("曾小贤"), name: "曾小贤", alias: "好男人", pinyin: "whole" },
    ]);
  });

  test("the players' list and the match list take pinyin too", async () => {
    const play = (name: string) => {
      const plan = { game: werewolf, judge: owner.account, players: [name], commands: [sixSeats] };
      return addMatch(db, club, plan);
    };
    const [match] = [await play("曾小贤"), await play("阿青")];
    expect(await found("/statistics/players?search=zxx")).toMatchObject([{ name: "曾小贤" }]);
    expect((await owner.get("/matches?search=hnr")).json().matches).toMatchObject([{ id: match }]);
  });

  test("an erased name is not found, and a guest gets the readings of the offered names alone", async () => {
    expect(await found("/players?search=qw")).toHaveLength(1);
    await owner.post(`/players/${idOf("戚薇")}/erasure`, { name: "戚薇" });
    expect(await found("/players?search=qw")).toEqual([]);

    const { code } = (await owner.post("/rooms", { game: "werewolf", setUp: sixSeats })).json();
    const { readings } = (await stranger.get(`/api/rooms/${code}`)).json();
    expect(Object.keys(readings).sort()).toEqual([..."阿强哥青老安全曾小贤"].sort());
    expect(findSpelt("曾小贤", "zxx", readings)?.whole).toBe(true);
  });
});
