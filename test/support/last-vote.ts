import { randomUUID } from "node:crypto";
import { send } from "../games/werewolf/support/friday.ts";
import { standard, table } from "../games/werewolf/support/match.ts";
import type { TestApp } from "./app.ts";
import { addLeague } from "./league.ts";

const teams = "长安夜行 江南烟雨 燕山月 蜀道 北冥 洛神 天狼 青城 白泽 朱雀 听风 问剑".split(" ");
const players = "阿杰 小林 老猫 桃子 大飞 七七 囚徒 鲸鱼 栗子 申屠 饮料 李斯".split(" ");

// Wolves 3 and 4 vote a villager out, the witch poisons wolf 2, and only wolf 4 is left.
const [setUp, ...commands] = table(standard, { sheriff: false })
  .night()
  .vote({ 3: 5, 4: 5, 6: 5, 10: 1 })
  .night({ poison: 2 })
  .vote({ 9: 1, 10: 1, 11: 1, 7: 3 })
  .night({ kill: 8 })
  .vote({ 9: 3, 10: 3, 12: 3 })
  .night()
  .until("vote").commands;

/** A match day's table of twelve teams, whose match waits for the vote that can end it. */
export async function lastVote(site: TestApp) {
  const league = await addLeague(site, { name: `秋季赛 ${randomUUID().slice(0, 4)}` });
  for (const [place, team] of teams.entries()) await league.addTeam(team, players[place]);
  const ids = await Promise.all(players.map(league.idOf));
  const day = `/match-days/${randomUUID()}`;
  const fixture = { seasonId: league.id, stageId: league.stageId, groupId: null };
  const head = { id: day.split("/")[2], game: "werewolf", playedOn: "2099-03-06", fixture };
  await league.send("POST", "/match-days", head);
  const change = (body: object) => league.send("POST", `${day}/changes`, body);
  await change({ type: "check-in", players: ids });
  await change({ type: "draw", sitting: 1, setUp, tables: 1 });
  await change({ type: "send", sitting: 1 });
  const { seats } = (await league.send("GET", day)).sittings[0].tables[0];
  const match = randomUUID();
  await league.send("POST", `${day}/matches`, { sitting: 1, table: 1, id: match }, site.judge);
  await send(site.judge, match, ...commands);
  const nameAt = (seat: number) => players[ids.indexOf(seats[seat - 1])];
  return { match, nameAt, season: league.id };
}
