import { sql } from "kysely";
import { afterAll, describe, expect, test } from "vitest";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { indexClub, moments } from "../../services/coach/moments/projection.ts";
import { searchMoments } from "../../services/coach/moments/search.ts";
import { games } from "../../services/games/index.ts";
import { placeMatches } from "../../services/league/seasons/placing.ts";
import { rebuildMatches } from "../../services/matches/rebuild.ts";
import { Projector } from "../../services/projections/projector.ts";
import { addSanguoshaSeason } from "../games/sanguosha/support/season.ts";
import { friday, played, send } from "../games/werewolf/support/friday.ts";
import { wolfsBadge } from "../games/werewolf/support/season.ts";
import { outcomeOf, testApp } from "../support/app.ts";
import { addLeague } from "../support/match-day.ts";
import { addMatch } from "../support/matches.ts";
import { addFriday, correction, steps } from "./scene.ts";

describe("the search for moments", async () => {
  const site = await testApp();
  afterAll(site.close);
  const { db, club, judge, member } = site;
  const match = await addFriday(site);
  const later = { ...played(judge.account, wolfsBadge.commands), playedOn: "2026-04-01" };
  await addMatch(db, club, { ...later, players: [] });
  await addMatch(db, club, played(judge.account, friday.commands.slice(0, -1)));
  await addSanguoshaSeason(db, site);
  await indexClub(db, club.id);

  const seatsOf = (party) => party?.seats.map(({ seat }) => seat).join("+") ?? "";
  async function found(query: string): Promise<string[]> {
    const reply = await member.get(`/moments?${query}`);
    if (reply.statusCode !== 200) throw new Error(reply.body);
    return reply.json().moments.map(({ by, on }) => `${seatsOf(by)}>${seatsOf(on)}`);
  }

  test.each([
    ["moment=poison", ["10>6", "10>1"]],
    ["moment=poison&on=wolf", ["10>1"]],
    ["moment=poison&on=god", []],
    ["moment=poison&relation=friend&round=1", ["10>6"]],
    ["moment=poison&to=2026-03-31", ["10>1"]],
    ["moment=poison&pageSize=1&page=2", ["10>1"]],
    ["moment=elected&by=wolf", ["1>"]],
    ["moment=knife&onRole=seer", ["1+3+4>9"]],
    ["moment=false-claim&what=seer", ["1>"]],
    ["moment=peaceful-night", [">"]],
    ["game=sanguosha&moment=kill&by=lord&on=minister", ["1>2"]],
    ["game=sanguosha&moment=rescue", ["2>2", "1>2"]],
    ["game=sanguosha&moment=damage&relation=foe&byRole=zhang-fei", ["1>4"]],
    ["game=sanguosha&moment=death&onRole=zhang-fei", [">2"]],
  ])("%s finds %j, the latest match first", async (query, expected) => {
    expect(await found(query)).toEqual(expected);
  });

  test("a player's moments are those that they did, or that befell them", async () => {
    const { id: witch } = await findOrCreatePlayer(db, club.id, "欧阳娜娜子");
    const { id: saved } = await findOrCreatePlayer(db, club.id, "Yuki");
    const { moments } = (await member.get(`/moments?moment=antidote&player=${witch}`)).json();
    expect(moments).toMatchObject([
      { match: { id: match }, step: steps.save, on: { seats: [{ player: { name: "Yuki" } }] } },
    ]);
    expect(await found(`moment=antidote&player=${saved}`)).toEqual([]);
    expect(await found(`moment=antidote&player=${saved}&part=target`)).toEqual(["10>5"]);
  });

  test("a team's moments are those of its seats, and an opponent's those of the other side", async () => {
    const { fixture, ids } = await addLeague(db, club, { Owls: ["Yuki", "小林"], Larks: ["阿杰"] });
    await placeMatches(db, { ...fixture, by: null, matches: [{ ...fixture, matchId: match }] });
    expect(await found(`moment=poison&season=${fixture.seasonId}`)).toEqual(["10>1"]);
    expect(await found(`moment=sheriff-ballot&team=${ids.Owls}`)).toEqual(["5>9"]);
    expect(await found(`moment=stood&opponent=${ids.Larks}`)).toEqual(["6>", "9>"]);
  });

  test("a moment too common to count gives the latest matches first, and says there are more", async () => {
    await sql`insert into moments (match_id, club_id, n, round, kind, step, by_seats)
      select match_id, club_id, 1000 + copy, round, 'duelled', step, by_seats
      from moments, generate_series(1, 5000) as copy where kind = 'poison'`.execute(db);
    const list = (await member.get("/moments?moment=duelled&page=50")).json();
    await db.deleteFrom("moments").where("kind", "=", "duelled").execute();
    expect(list).toMatchObject({ total: 1_000, more: true });
    expect(list.moments.at(-1)).toMatchObject({ n: 2_000, match: { playedOn: "2026-04-01" } });
  });

  test("every usual search is accepted, and a word of another game is not", async () => {
    for (const { game, coach } of games) {
      for (const { query } of coach.teaching.usualSearches) {
        const search = new URLSearchParams({ game: game.id, ...query });
        const reply = await member.get(`/moments?${search}`);
        expect(outcomeOf(reply)).toBe("200");
      }
    }
    expect(outcomeOf(await member.get("/moments?moment=kill"))).toBe("400 no-such-moment");
    expect(outcomeOf(await member.get("/moments?moment=shot&on=lord"))).toBe("400 no-such-group");
  });

  test("a correction is followed, and nothing out of date is found meanwhile", async () => {
    const { step } = (await member.get("/moments?moment=check&round=1")).json().moments[0];
    await send(judge, match, correction(step, { type: "act", skill: "check", target: 12 }));
    const search = { clubId: club.id, moment: "check", page: 1, pageSize: 20 };
    expect(await searchMoments(db, search)).toMatchObject({ total: 0, pending: 1 });
    await Promise.all([indexClub(db, club.id), indexClub(db, club.id)]);
    expect(await found("moment=check")).toEqual(["9>12", "9>3"]);
  });

  test("the server reads a changed match with no search to prompt it", async () => {
    const search = { clubId: club.id, moment: "check", page: 1, pageSize: 20 };
    await send(judge, match, { type: "describe", title: { text: "Final" }, playedOn: null });
    expect(await searchMoments(db, search)).toMatchObject({ total: 0, pending: 1 });
    await new Projector(db).look(moments);
    expect(await searchMoments(db, search)).toMatchObject({ total: 2, pending: 0 });
  });

  test("a rebuild derives them afresh", async () => {
    const all = () => db.selectFrom("moments").selectAll().orderBy("match_id").orderBy("n");
    const before = await all().execute();
    await sql`update moments set on_seat = 1, n = n + 1000`.execute(db);
    await rebuildMatches(db, games);
    await indexClub(db, club.id);
    expect(await all().execute()).toEqual(before);
  });

  test("a match that is reopened leaves the search", async () => {
    await send(judge, match, { type: "undo" }, { type: "undo" });
    expect(await found("moment=poison")).toEqual(["10>6"]);
    expect(
      await db.selectFrom("moments").selectAll().where("match_id", "=", match).execute(),
    ).toEqual([]);
  });
});
