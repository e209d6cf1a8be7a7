import { randomUUID } from "node:crypto";
import { crc32 } from "node:zlib";
import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { pictureLimits, teamColourNames } from "../../services/clubs/portraits/constants.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { findOrCreateTeams } from "../../services/league/seasons/by-name.ts";
import { callerOf, outcomeOf, type TestCaller, testApp } from "../support/app.ts";
import { addLeague, sixSeats } from "../support/match-day.ts";
import { addMatch } from "../support/matches.ts";
import { cameraPhoto, colourAt, plainPicture } from "../support/pictures.ts";

const { app, db, close, club, owner, judge, member, stranger, ...cast } = await testApp();
afterAll(close);

const [red, green, blue] = await Promise.all(
  (["red", "green", "blue"] as const).map((colour) => plainPicture(colour)),
);
const portraits = async (as: TestCaller = owner, under = "") =>
  (await as.get(`${under}/portraits`)).json();
const pictureOf = (id: string) => stranger.get(`/api/pictures/${id}`);
const colourOf = async (id?: string) => id && colourAt((await pictureOf(id)).rawPayload);
const faceOf = async (player: string) => colourOf((await portraits()).faces[player]);

async function addPlayer(name: string, face?: Buffer): Promise<string> {
  const { id } = await findOrCreatePlayer(db, club.id, name);
  if (face) expect(outcomeOf(await judge.put(`/players/${id}/face`, face))).toBe("204");
  return id;
}

describe("an uploaded face", () => {
  test("is stored upright and square, without the camera's notes, and served as nothing but a picture", async () => {
    const photo = await cameraPhoto();
    expect(photo.includes("SomeCamera")).toBe(true);
    const player = await addPlayer("Upright", photo);
    const { rawPayload: stored, headers } = await pictureOf((await portraits()).faces[player]);

    const { format, width, height, exif } = await sharp(stored).metadata();
    expect([format, width, height, exif]).toEqual(["webp", 384, 384, undefined]);
    expect([await colourAt(stored, 0.9, 0.1), await colourAt(stored, 0.1, 0.9)]).toEqual([
      "red",
      "blue",
    ]);
    expect(headers).toMatchObject({
      "content-type": "image/webp",
      "x-content-type-options": "nosniff",
      "cross-origin-resource-policy": "same-origin",
      "cache-control": expect.stringMatching(/^private, max-age=/),
    });
  });

  test("is refused with its cause in both languages, and the old one stays", async () => {
    const player = await addPlayer("Refused", green);
    const vast = Buffer.from(red);
    for (const place of [16, 20]) vast.writeUInt32BE(5_001, place);
    vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    const photo = await cameraPhoto();
    for (const [file, outcome] of [
      [Buffer.alloc(0), "400 not-a-picture"],
      [Buffer.from("名单"), "400 not-a-picture"],
      [Buffer.from(svg), "400 not-a-picture"],
      [await sharp(red).gif().toBuffer(), "400 not-a-picture"],
      [await sharp(red).tiff().toBuffer(), "400 not-a-picture"],
      [photo.subarray(0, photo.length - 400), "400 damaged-picture"],
      [red.subarray(0, 20), "400 damaged-picture"],
      [vast, "413 too-many-pixels"],
      [Buffer.concat([red], pictureLimits.bytes + 1), "413 too-large"],
    ] as const) {
      const headers = { "content-type": "image/png", "accept-language": "zh" };
      const reply = await judge.send("PUT", `/players/${player}/face`, file, headers);
      expect(outcomeOf(reply)).toBe(outcome);
      expect(reply.json().error.message).toMatch(/图片|太大/);
    }
    expect(await faceOf(player)).toBe("green");
  });

  test("is its own member's to replace and remove, and no old address serves it", async () => {
    const player = await addPlayer("Own", red);
    const own = await cast.addMember("member", "Own", player);
    const path = `/players/${player}/face`;
    const first = (await portraits()).faces[player];
    expect(outcomeOf(await own.put(`/players/${cast.player.id}/face`, blue))).toBe(
      "403 own-face-only",
    );
    await own.put(path, blue);
    expect(await faceOf(player)).toBe("blue");
    expect(outcomeOf(await pictureOf(first))).toBe("404 no-such-picture");
    await own.delete(path);
    expect(await faceOf(player)).toBeUndefined();
  });

  test("stands in for a survivor who has none, and goes back when the merge is undone", async () => {
    const [survivor, absorbed] = [await addPlayer("Survivor"), await addPlayer("Absorbed", red)];
    const both = async () => [await faceOf(survivor), await faceOf(absorbed)];
    const merge = `/players/${survivor}/merges/${absorbed}`;
    await owner.put(merge);
    expect(await both()).toEqual(["red", "red"]);
    await judge.put(`/players/${survivor}/face`, blue);
    expect(await both()).toEqual(["blue", "blue"]);
    await owner.delete(merge);
    expect(await both()).toEqual(["blue", "red"]);
    await owner.put(merge);
    await judge.delete(`/players/${survivor}/face`);
    expect(await both()).toEqual([undefined, undefined]);
  });

  test("goes with an erasure, as do those merged into it, and none can be added", async () => {
    const ids = [await addPlayer("Gone", red), await addPlayer("Gone too", blue)];
    const { faces } = await portraits();
    await owner.put(`/players/${ids[0]}/merges/${ids[1]}`);
    await owner.post(`/players/${ids[0]}/erasure`, { name: "Gone" });
    for (const id of ids) expect((await pictureOf(faces[id])).statusCode).toBe(404);
    expect(outcomeOf(await judge.put(`/players/${ids[0]}/face`, red))).toBe("404 no-such-player");
  });
});

test("a player's link, a screen's key and a room's code get only the faces on their pages", async () => {
  const [met, playing, seated] = await Promise.all(
    ["Met", "Playing", "Seated"].map((name) => addPlayer(name, red)),
  );
  const facesFor = async (as: TestCaller, under = "") =>
    Object.keys((await portraits(as, under)).faces);
  const play = (other: string, more: { type: string }[]) => {
    const plan = { game: werewolf, judge: judge.account, players: ["Keyholder", other] };
    return addMatch(db, club, { ...plan, commands: [sixSeats, ...more] });
  };
  const called = { type: "call-result", winner: "good", reason: { text: "Late" } };
  const ended = `/matches/${await play("Met", [{ type: "deal" }, { type: "nightfall" }, called])}`;
  const running = `/matches/${await play("Playing", [])}`;
  expect(await facesFor(cast.playerKey)).toEqual([met]);
  expect(await facesFor(cast.playerKey, ended)).toEqual([met]);
  expect((await cast.playerKey.get(`${running}/portraits`)).statusCode).toBe(404);

  const { screenKey } = (await judge.post(`${running}/screen-key`)).json();
  const screen = callerOf(app, { "x-fupan-key": screenKey }, "moon");
  expect(await facesFor(screen, running)).toEqual([playing]);
  for (const under of ["", ended])
    expect((await screen.get(`${under}/portraits`)).statusCode).toBe(404);

  const { code } = (await member.post("/rooms", { game: "werewolf", setUp: sixSeats })).json();
  expect(await facesFor(stranger, `/api/rooms/${code}`)).toEqual([]);
  await stranger.post(`/api/rooms/${code}/seats`, { name: "Seated" });
  expect(await facesFor(stranger, `/api/rooms/${code}`)).toEqual([seated]);
});

describe("teams", () => {
  async function addSeason(teams: readonly string[]) {
    const id = randomUUID();
    await judge.post("/seasons", { id, game: "werewolf", name: id.slice(0, 8) });
    return { id, teams: [...(await findOrCreateTeams(db, id, teams)).values()] };
  }

  test("get colours that their season has not used, until all are taken", async () => {
    const { id, teams } = await addSeason([..."ABCDEFGHIJKL"]);
    const looks = (await portraits()).teams;
    expect(teams.map((team) => looks[team].colour)).toEqual(teamColourNames);
    await judge.delete(`/seasons/${id}/teams/${teams[4]}`);
    const added = (await judge.post(`/seasons/${id}/teams`, { name: "M" })).json().id;
    expect((await portraits()).teams[added].colour).toBe(looks[teams[4]].colour);
  });

  test("get a crest and a colour from their own coach, and keep them in the next season", async () => {
    const { id, teams } = await addSeason(["Ours", "Theirs"]);
    const coachId = await addPlayer("Coach");
    const coach = await cast.addMember("member", "Coach", coachId);
    await judge.put(`/seasons/${id}/teams/${teams[0]}`, { name: "Ours", coachId });
    expect(outcomeOf(await coach.put(`/teams/${teams[1]}/crest`, red))).toBe("403 own-team-only");
    await coach.put(`/teams/${teams[0]}/crest`, green);
    await coach.put(`/teams/${teams[0]}/colour`, { colour: "plum" });

    const next = `/seasons/${(await addSeason([])).id}`;
    await judge.post(`${next}/teams/copies`, { seasonId: id });
    await coach.delete(`/teams/${teams[0]}/crest`);
    const [copy] = (await judge.get(next)).json().teams;
    const looks = (await portraits()).teams;
    expect(looks[teams[0]]).toEqual({ colour: "plum", crest: null });
    expect([looks[copy.id].colour, await colourOf(looks[copy.id].crest)]).toEqual([
      "plum",
      "green",
    ]);

    await judge.delete(`${next}/teams/${copy.id}`);
    expect((await pictureOf(looks[copy.id].crest)).statusCode).toBe(404);
  });
});

test("a season's match gives its seats' teams, and its screen gets no other team", async () => {
  const { fixture, ids } = await addLeague(db, club, { Reds: ["Red one"], Absent: ["Away"] });
  const plan = { game: werewolf, judge: judge.account, players: ["No team", "Red one"] };
  const match = `/matches/${await addMatch(db, club, { ...plan, commands: [sixSeats] })}`;
  expect((await portraits(owner, match)).seats).toEqual({});

  expect((await owner.put(`${match}/season`, fixture)).statusCode).toBeLessThan(300);
  const { screenKey } = (await judge.post(`${match}/screen-key`)).json();
  const shown = await portraits(callerOf(app, { "x-fupan-key": screenKey }, "moon"), match);
  expect([shown.seats, Object.keys(shown.teams)]).toEqual([{ 2: ids.Reds }, [ids.Reds]]);
});
