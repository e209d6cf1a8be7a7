import { expect, onTestFinished, test } from "vitest";
import { readSheet } from "../../services/games/werewolf/formats/sheet/read.ts";
import { writeSheet } from "../../services/games/werewolf/formats/sheet/write.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { reason, table } from "../games/werewolf/support/match.ts";
import { outcomeOf, type TestApp } from "../support/app.ts";
import { addLeague, names, wonBy } from "../support/league.ts";
import { addMatch } from "../support/matches.ts";

const name = { zh: "末狼自刀", en: "Last wolf knifes himself" };
const goodWin = { type: "call-result", winner: "good", reason };
const firstDay = () => table("WW VV seer witch", { sheriff: false }).night().commands;

function foul(seat: number, points: number, more: object = {}) {
  return { type: "give-foul", seat, name, points, ...more };
}

export function foulTests(site: TestApp) {
  async function scored(...more: object[]) {
    const league = await addLeague(site);
    const match = await league.play({ commands: [...firstDay(), ...more] });
    const seats = await league.seats(match);
    return { league, match, seats, points: seats.map((seat) => seat.points) };
  }
  const foulLines = (seat) => seat.lines.filter(({ source }) => source === "foul");
  const dawn = `c${firstDay().length - 1}`;

  test("a foul is a line with its name and its step, and a blunder costs more in a loss", async () => {
    const blunder = { ifLost: -3 };
    const given = [foul(1, -1, blunder), foul(3, -1, blunder), foul(4, -0.25, { name: null })];
    const { seats, points } = await scored(...given, goodWin);
    expect(points).toEqual([-3, 0, 4, 4.75, 5, 5]);
    expect(foulLines(seats[2])).toEqual([
      { seat: 3, column: "foul", source: "foul", points: -1, step: dawn, name },
    ]);
  });

  test("an earlier foul is withdrawn alone, and once", async () => {
    const { league, match } = await scored(foul(3, -1), foul(4, -2), goodWin);
    const withdrawal = { type: "withdraw-foul", foul: `c${firstDay().length}` };
    await league.command(match, withdrawal);
    expect(await league.points()).toMatchObject({ Cy: 5, Di: 3 });
    await expect(league.command(match, withdrawal)).rejects.toThrow("no-such-foul");
  });

  test("a foul outlasts the undoing of its step, and a correction", async () => {
    const { league, match, seats } = await scored(goodWin, foul(3, -2), { type: "undo" }, goodWin);
    expect(foulLines(seats[2])).toMatchObject([{ step: `c${firstDay().length + 3}` }]);
    const roles = ["villager", "werewolf", "werewolf", "villager", "seer", "witch"];
    const edits = [{ step: "c1", commands: [{ type: "assign", roles }] }];
    await league.command(match, { type: "correct", edits, dropping: 0 });
    expect(await league.points()).toMatchObject({ Ann: 5, Cy: -2 });
  });

  test("a seat put out for a foul scores as a DQ, unless the ruling is undone", async () => {
    const putOut = [
      foul(3, -1),
      { type: "put-out", seats: [3], reason },
      foul(3, 0, { dq: true, withStep: true }),
    ];
    expect((await scored(...putOut, goodWin)).points).toEqual([0, 0, -3, 5, 5, 5]);
    expect((await scored(...putOut, { type: "undo" }, goodWin)).points).toEqual([0, 0, 4, 5, 5, 5]);
  });

  test("a foul is refused for a seat that is not there, a gain, or from another judge", async () => {
    const { league, match } = await scored(goodWin);
    await expect(league.command(match, foul(7, -1))).rejects.toThrow("no-such-seat");
    for (const points of [1, -0.0001, -101]) {
      await expect(league.command(match, foul(1, points))).rejects.toThrow("command.points");
    }
    const body = { id: "mine", command: foul(1, -1) };
    const sent = site.owner.send("POST", `/matches/${match}/commands`, body);
    expect(outcomeOf(await sent)).toBe("403 not-the-judge");
    expect(await league.points()).toMatchObject({ Ann: 0 });
  });

  test("a match has its season's list, or else the club's, and keeps its amounts", async () => {
    const regulations = { preset: null, boards: [], rules: {}, clocks: {} };
    const listing = (points: number) => ({ ...regulations, fouls: [{ name, points }] });
    const { league, match } = await scored(foul(3, -1), goodWin);
    const listed = async () => (await site.judge.get(`/matches/${match}/foul-list`)).json().fouls;
    expect(await listed()).toEqual([]);

    onTestFinished(async () => void (await site.owner.send("DELETE", "/regulations/werewolf")));
    await league.send("PUT", "/regulations/werewolf", {
      regulations: listing(-2),
      scheme: league.scheme,
    });
    await league.send("PUT", `${league.path}/regulations`, { regulations });
    expect(await listed()).toEqual([{ name, points: -2 }]);
    await league.send("PUT", `${league.path}/regulations`, { regulations: listing(-3) });
    expect(await listed()).toEqual([{ name, points: -3 }]);
    expect(await league.points()).toMatchObject({ Cy: 4 });
  });

  test("a sheet carries its fouls out and in again", async () => {
    const [setUp, deal, ...play] = wonBy("good").commands;
    const typed = foul(4, -0.5, { name: null, reason: { text: "Phone rang" } });
    const commands = [setUp, deal, typed, ...play.slice(0, 2), foul(2, -1, { ifLost: -3 })];
    const played = { game: werewolf, judge: site.judge.account, players: names };
    const whole = [...commands, ...play.slice(2), foul(5, 0, { dq: true })];
    const match = await addMatch(site.db, site.club, { ...played, commands: whole });
    const sheet = (await site.member.get(`/matches/${match}/sheet`)).json();
    expect(sheet.fouls).toEqual([
      { seat: 4, points: -0.5, reason: "Phone rang", step: 0 },
      { seat: 2, name, points: -1, ifLost: -3, step: 1 },
      { seat: 5, name, points: 0, dq: true, step: play.length - 1 },
    ]);
    expect(writeSheet(readSheet(sheet, "someone")).fouls).toEqual(sheet.fouls);
  });
}
