import { randomUUID } from "node:crypto";
import { seededDice } from "../../services/engine/dice.ts";
import { applyFeedItem } from "../../services/engine/history/feed.ts";
import { sanguoshaSimulation } from "../../services/games/sanguosha/bots/simulation.ts";
import { werewolfSimulation } from "../../services/games/werewolf/bots/simulation.ts";

// What is recorded of a release. Each program is given `act`, which performs an action and waits
// until the server is quiet, and `frames`, all that each socket has been sent.

const club = "/api/clubs/moon";

async function readBack({ act }, game: string, match: string) {
  const paths = [
    `/matches/${match}`,
    `/matches/${match}/sheet`,
    "/matches",
    `/statistics?game=${game}`,
    "/tables/matches?format=csv",
  ];
  for (const path of paths) await act({ method: "GET", path: club + path });
}

/** Bots on the seats' sockets, with a spectator, from an empty room to the result. */
async function liveMatch(recorder, { game, bot, setUpFor }, seats: number) {
  const { act, frames } = recorder;
  const plan = { game: game.id, setUp: setUpFor(seats), settings: { standIns: false } };
  const { code } = await act({ method: "POST", path: `${club}/rooms`, body: plan });
  const door = `/api/rooms/${code}`;
  await act({ method: "GET", path: door, anonymous: true });
  const names = Array.from({ length: seats }, (_, index) => `玩家${index + 1}`);
  for (const name of names) {
    const joining = { method: "POST", path: `${door}/seats`, body: { name }, anonymous: true };
    const { key } = await act(joining);
    await act({ socket: name, path: `${door}/socket?key=${key}`, anonymous: true });
  }
  await act({ socket: "spectator", path: `${door}/socket`, anonymous: true });
  const { match } = await act({ method: "POST", path: `${club}/rooms/${code}/matches`, body: {} });
  const stale = { type: "answer", id: "stale", prompt: "0.0.0", command: { type: "pass" } };
  await act({ socket: names[0], send: stale });

  const dice = seededDice(2);
  const all = (name: string, type: string) => frames[name].filter((frame) => frame.type === type);
  const turnOf = (name: string) => all(name, "turn").at(-1).turn;
  const answered = new Set<string>();
  function answerOf(name: string) {
    const { askings, answers } = turnOf(name);
    const [asking] = askings;
    if (!asking || answered.has(name + asking.id)) return null;
    const fold = (sights, { fresh, items }) => items.reduce(applyFeedItem, fresh ? [] : sights);
    const facts = all(name, "feed").reduce(fold, []).flat();
    const knowledge = facts.reduce(game.observe, game.initialState);
    const command = bot.answer({ ...asking, knowledge, answers }, dice);
    answered.add(name + asking.id);
    return command && { type: "answer", id: `a${answered.size}`, prompt: asking.id, command };
  }
  function nextAction() {
    for (const socket of names) {
      const send = answerOf(socket);
      if (send) return { socket, send };
    }
    return { moveClockTo: Date.parse(turnOf("spectator").clock.until) };
  }
  while (turnOf("spectator")) await act(nextAction());
  await readBack(recorder, game.id, match);
}

/** A judge's commands over HTTP, followed on the match's socket by the judge and a spectator. */
async function judgedMatch(recorder, game: string, setUp: object, commands: object[]) {
  const { act } = recorder;
  const players = [];
  for (const seat of [1, 2, 3]) {
    const added = { method: "POST", path: `${club}/players`, body: { name: `玩家${seat}` } };
    players.push({ seat, player: (await act(added)).id });
  }
  const id = randomUUID();
  const title = { text: "周五第一局" };
  const open = { type: "open", title, playedOn: "2026-03-06", kind: "official", players, setUp };
  const body = { id, game, submissions: [{ id: "open", command: open }] };
  await act({ method: "POST", path: `${club}/matches`, body });
  const path = `${club}/matches/${id}`;
  await act({ socket: "judge", path: `${path}/socket?as=judge` });
  await act({ socket: "spectator", path: `${path}/socket`, anonymous: true });
  for (const [index, command] of commands.entries()) {
    await act({ method: "POST", path: `${path}/commands`, body: { id: `c${index}`, command } });
    if (index === 3) await act({ method: "GET", path, anonymous: true });
  }
  await readBack(recorder, game, id);
}

const cards = ["werewolf", "werewolf", "villager", "villager", "seer", "witch", "hunter"];
const board = [...new Set(cards)].map((role) => {
  return { role, count: cards.filter((card) => card === role).length };
});
const skill = (name: string, target: number) => ({ type: "act", skill: name, target });

const werewolfCommands = [
  { type: "assign", roles: cards },
  { type: "nightfall" },
  skill("knife", 4),
  { type: "undo" },
  skill("knife", 3),
  skill("antidote", 3),
  skill("check", 1),
  { type: "pass" },
  { type: "dawn" },
  { type: "stand", seats: [1, 5] },
  { type: "close-speeches" },
  { type: "vote", ballots: { 2: 1, 3: 5, 4: 5, 6: 5, 7: null } },
  { type: "correct", edits: [{ step: "c6", commands: [skill("check", 2)] }], dropping: 0 },
  { type: "close-speeches" },
  { type: "vote", ballots: { 1: 5, 2: 5, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2 } },
  { type: "pass" },
  { type: "close-speeches" },
  { type: "nightfall" },
  skill("knife", 7),
  skill("antidote", 7),
  { type: "pass" },
  skill("check", 1),
  { type: "pass" },
  { type: "dawn" },
  { type: "shoot", seat: 7, target: 1 },
];

const cast = [
  { identity: "lord", general: "liu-bei" },
  { identity: "outlaw", general: "cao-cao" },
  { identity: "minister", general: "guan-yu" },
  { identity: "usurper", general: "lu-bu" },
];

const sanguoshaCommands = [
  { type: "cast", players: cast },
  { type: "kill", seat: 3, killer: 2 },
  { type: "undo" },
  { type: "kill", seat: 2, killer: 3 },
  { type: "kill", seat: 2, killer: 1 },
  { type: "kill", seat: 4, killer: 1 },
];

export const programs = {
  "werewolf-judged": (recorder) => {
    const setUp = { type: "set-up", board, rules: {} };
    return judgedMatch(recorder, "werewolf", setUp, werewolfCommands);
  },
  "werewolf-live": (recorder) => liveMatch(recorder, werewolfSimulation, 12),
  "sanguosha-judged": (recorder) => {
    const setUp = { type: "set-up", seats: 4, options: {}, physical: true };
    return judgedMatch(recorder, "sanguosha", setUp, sanguoshaCommands);
  },
  "sanguosha-live": (recorder) => liveMatch(recorder, sanguoshaSimulation, 4),
};
