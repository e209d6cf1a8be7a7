import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { seededDice, shuffle } from "../../../../services/engine/dice.ts";
import { foldRecord } from "../../../../services/engine/history/record.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { measureNames } from "../../../../services/games/sanguosha/words/figures.ts";
import { storeMatches } from "../../../../services/matches/bulk-store.ts";
import { countedMatches } from "../../../../services/statistics/counted-matches.ts";
import { playerNamed } from "../../../../services/statistics/players.ts";
import { clubSizes } from "../../../../services/statistics/rollups/projection.ts";
import { stepRollups } from "../../../../services/statistics/rollups/recount.ts";
import { statisticsOf } from "../../../../services/statistics/statistics.ts";
import { testApp } from "../../../support/app.ts";
import { fractionsIn, ratesIn } from "../../../support/figures.ts";
import { wholeMatch } from "../../../support/matches.ts";
import { addSeason } from "../../werewolf/support/season.ts";
import { randomMatch } from "../support/random-match.ts";
import { addSanguoshaSeason } from "../support/season.ts";
import { plainCount } from "./plain-count.ts";

const server = await testApp();
const { db, club, member, other } = server;
afterAll(server.close);

const get = async (path: string) => (await member.get(path)).json();
await addSeason(db, server);
const werewolfPaths = ["/statistics", "/statistics/boards", "/statistics/players?least=1"];
const werewolfAlone = await Promise.all(werewolfPaths.map(get));
const ids = await addSanguoshaSeason(db, server);
const ann = (await playerNamed(db, club.id, "Ann")).id;
const figures = fractionsIn(await get("/statistics?game=sanguosha"));

describe("three small matches", () => {
  test("wins go by identity, size and general, and a draw is nobody's win", () => {
    expect(figures).toMatchObject({
      "outcomes.lord": "1/3",
      "outcomes.outlaw": "1/3",
      "outcomes.usurper": "0/3",
      "outcomes.draw": "1/3",
      "outcomes.called": "2/3",
      "identities.won:lord": "1/3",
      "identities.won:minister": "1/2",
      "sizes.lord:4": "1/2",
      "sizes.draw:3": "1/1",
      "identitiesBySize.won:4/outlaw": "1/2",
      "generals.won:cao-cao": "0/2",
      "generals.won:custom:界/徐盛": "1/2",
      "generalsByIdentity.won:outlaw/custom:界/徐盛": "1/1",
    });
  });

  test("a standard general whose name was typed is that general", () => {
    expect(figures["generals.won:zhang-fei"]).toBe("1/2");
    expect(figures).not.toHaveProperty(["generals.won:custom:张飞"]);
  });

  test("physical cards add kills, where killers were named, and no zeros", () => {
    expect(figures).toMatchObject({
      "overall.damageDealt": "3/4",
      "identities.damageDealt:lord": "3/1",
      "identities.damageTaken:minister": "2/1",
      "identities.friendlyDamage:lord": "2/3",
      "overall.kills": "3/8",
      "identities.kills:lord": "2/2",
      "identities.friendlyKills:lord": "1/2",
    });
    expect(figures).not.toHaveProperty(["generals.damageDealt:cao-cao"]);
  });

  test("saving oneself is no rescue", () => {
    expect(figures["identities.rescues:lord"]).toBe("1/1");
    expect(figures["identities.rescues:minister"]).toBe("0/1");
  });

  test("an average's matches divide into those with some and those with none", async () => {
    const path = "/statistics/matches?game=sanguosha&figure=identities.kills:outlaw";
    const listed = async (only) => (await get(`${path}&only=${only}`)).matches.map(({ id }) => id);
    expect([await listed("hits"), await listed("misses")]).toEqual([[ids.byHand], [ids.onScreen]]);
  });
});

describe("the games are counted apart", () => {
  test("Werewolf's replies are as they were before the club played Sanguosha", async () => {
    expect(await Promise.all(werewolfPaths.map(get))).toEqual(werewolfAlone);
  });

  test("each has its own boards, and the club's games are listed", async () => {
    expect((await get("/statistics/boards?game=sanguosha")).boards).toEqual([
      { board: "4", matches: 2 },
      { board: "3", matches: 1 },
    ]);
    const mei = (await playerNamed(db, club.id, "Mei")).id;
    const counts = async (query) => (await get(`/statistics/games${query}`)).games;
    expect(await counts("")).toEqual([
      { game: "werewolf", matches: 4, withBots: 0 },
      { game: "sanguosha", matches: 3, withBots: 0 },
    ]);
    expect(await counts(`?player=${mei}`)).toMatchObject([{ matches: 0 }, { matches: 2 }]);
  });

  test("the list of players is sorted by the game's own figures", async () => {
    const { players } = await get("/statistics/players?game=sanguosha&least=1&sort=damageTaken");
    expect(players).toMatchObject([
      { name: "Mei", played: 2, damageTaken: { count: 2, of: 1, average: true } },
      { name: "Ann", played: 3, damageTaken: { count: 0, of: 1 } },
    ]);
  });

  test("a player's trend and history keep to one game", async () => {
    const { trend } = await get(`/players/${ann}/statistics?game=sanguosha`);
    expect(trend.map(({ match }) => match)).toEqual([ids.onScreen, ids.byHand, ids.drawn]);
    const history = `/statistics/matches?figure=overall.won&player=${ann}`;
    expect((await get(`${history}&game=sanguosha`)).matches).toMatchObject([
      { winner: "draw", seat: { role: "usurper", won: false, kills: null, damageDealt: null } },
      { seat: { general: "custom:界/徐盛", won: true, kills: 1, damageDealt: null } },
      { seat: { general: "zhang-fei", survived: true, kills: 1, damageDealt: 3 } },
    ]);
    const werewolf = (await get(history)).matches.map(({ id }) => Object.values(ids).includes(id));
    expect(new Set(werewolf)).toEqual(new Set([false]));
  });

  test.each([
    ["/statistics?game=chess", "game"],
    ["/statistics/players?sort=kills", "sort"],
    ["/statistics/players?game=sanguosha&sort=wonAsWolf", "sort"],
    ["/statistics/matches?game=sanguosha&figure=roles.won:seer", "figure"],
  ])("%s is refused", async (address, path) => {
    const reply = await member.get(address);
    expect([400, 422]).toContain(reply.statusCode);
    expect(reply.body).toContain(`"path":"${path}"`);
  });
});

describe("random matches", async () => {
  const dice = seededDice(4);
  const names = [..."ABCDEFGHIJKL"];
  const matches = Array.from({ length: 22 }, (_, seed) => {
    const { state, steps } = randomMatch(seed);
    const physical = seed % 4 === 3;
    const commands = physical
      ? [
          { ...steps[0].command, physical },
          {
            type: "cast",
            players: state.players.map(({ identity, general }) => ({ identity, general })),
          },
          ...state.deaths.map(({ seat, killer }) => ({
            type: "kill",
            seat,
            killer: dice(3) ? killer : null,
          })),
        ]
      : steps.map(({ command, facts }) => sanguosha.withDraws(command, facts));
    const called = {
      type: "call-result",
      winner: seed % 2 ? "draw" : "usurper",
      reason: { text: "Time" },
    };
    // Early on, before anyone has died, and where there is one Usurper.
    if (seed === 10 || seed === 21) commands.splice(30, Infinity, called);
    const players = shuffle(names, dice).slice(0, state.players.length);
    const playedOn = `2026-0${1 + dice(3)}-15`;
    const whole = wholeMatch({
      game: sanguosha,
      judge: other.judge.account,
      commands,
      players,
      playedOn,
    });
    const facts = foldRecord(sanguosha, whole.events).steps.flatMap((step) => step.facts);
    return { whole, players, playedOn, facts };
  });
  await storeMatches(
    db,
    other.club.id,
    matches.map(({ whole }) => whole),
  );
  const scopeOf = async ({ name, from }) => {
    const player = name && (await playerNamed(db, other.club.id, name)).id;
    return { clubId: other.club.id, game: "sanguosha", player, from };
  };
  const filters = [{}, { from: "2026-02-01" }, ...names.map((name) => ({ name }))];

  test("every figure is that of a plain count of the facts", async () => {
    const happened = new Set<string>();
    for (const { name, from = "2026-01-01" } of filters) {
      const passing = matches
        .filter(({ playedOn, players }) => playedOn >= from && (!name || players.includes(name)))
        .map((match) => ({ ...match, own: name && match.players.indexOf(name) + 1 }));
      const statistics = await statisticsOf(db, await scopeOf({ name, from }));
      expect(fractionsIn(statistics)).toEqual(plainCount(passing));
      for (const { figure, count } of ratesIn(statistics)) {
        if (count > 0) happened.add(figure.split(":")[0]);
      }
    }
    // Agreeing on zeros would prove little.
    const measures = Object.entries(measureNames).flatMap(([table, named]) => {
      return Object.keys(named).map((measure) => `${table}.${measure}`);
    });
    expect(measures.filter((measure) => !happened.has(measure))).toEqual([]);
  });

  test("the matches behind each measure add up to it", async () => {
    const scope = await scopeOf({});
    const rates = ratesIn(await statisticsOf(db, scope));
    for (const rate of new Map(rates.map((each) => [each.figure.split(":")[0], each])).values()) {
      const query = { ...scope, figure: rate.figure, page: 1, pageSize: 100 };
      const { matches, total } = await countedMatches(db, other.club.id, query);
      const sum = (part) => matches.reduce((all, match) => all + match[part], 0);
      expect(rate).toMatchObject({ count: sum("count"), of: sum("of"), matches: total });
    }
  });
});

test("rollups give the averages that the seats do", async () => {
  const usual = { ...clubSizes };
  onTestFinished(() => void Object.assign(clubSizes, usual));
  const paths = [
    "/statistics?game=sanguosha",
    "/statistics/players?game=sanguosha&sort=kills",
    "/statistics/players?game=sanguosha&sort=kills&from=2000-01-01",
    `/players/${ann}/findings?game=sanguosha`,
  ];
  const fromSeats = await Promise.all(paths.map(get));
  Object.assign(clubSizes, { rolledUp: 1 });
  while (await stepRollups(db, { clubId: club.id, game: "sanguosha" }));
  expect(await Promise.all(paths.map(get))).toEqual(fromSeats);
});
