import { expect } from "vitest";
import { makeBoard } from "../../../../services/games/werewolf/rules/board.ts";
import { listenTo } from "../../../rooms/paired-worlds.ts";
import { addClub } from "../../../support/app.ts";
import { ballot, type LiveApp, openRoom, type Room } from "../../../support/room.ts";
import { cardsOf } from "../support/match.ts";

/**
 * By skill: its seat, its seats or its card. Where it names nothing, the seats that use it. By day
 * also `exile`, `stand`, `explode` as `[seat, take]`, and `ayes`, who back the debater.
 */
type Script = Record<string, number | number[] | string | undefined>;

export interface World {
  /** In seat order. Spare ones follow a `|`. */
  cards: string;
  rules?: object;
  /** The rules of its custom roles, by id. */
  custom?: Record<string, object>;
  night1?: Script;
  day1?: Script;
  night2?: Script;
  day2?: Script;
  /** The scene at which it ends, once its last night is over. Unless given, the first by day. */
  until?: string;
}

function actFor(script: Script, { skill, count, cards }, seat: number) {
  const named = script[skill];
  const act = { type: "act", skill };
  if (named === undefined) return null;
  if (cards) return { ...act, card: named };
  if (count?.most === 0) return [named].flat().includes(seat) ? act : null;
  return Array.isArray(named) ? { ...act, targets: named } : { ...act, target: named };
}

/** The script's key that answers a prompt, and the answer. */
function answerTo(script: Script, prompt, seat: number): [string, object | null | false] {
  const has = (key: string) => [script[key]].flat().includes(seat);
  switch (prompt.type) {
    case "act":
      return [prompt.skill, actFor(script, prompt, seat)];
    case "declare": {
      const { targets, ...command } = prompt;
      const target = script[prompt.skill];
      return [prompt.skill, target !== undefined && (targets ? { ...command, target } : command)];
    }
    case "vote":
      return ["exile", "exile" in script && ballot(seat, script.exile as number)];
    case "stand":
      return ["stand", has("stand") && { type: "stand", seats: [seat] }];
    case "settle-debate":
      return ["ayes", { type: "settle-debate", won: has("ayes") }];
    case "explode": {
      const [wolf, take] = [script.explode].flat();
      return ["explode", wolf === seat && { type: "explode", seat, take }];
    }
    case "shoot":
      return ["shoot", "shoot" in script && { type: "shoot", seat, target: script.shoot }];
    default:
      return ["", null];
  }
}

/** A refusal must tell nothing either, so a seat that is asked also names one that is not on offer. */
async function probe(room: Room, seat: number, id: string) {
  const phone = room.phones[seat];
  const prompt = phone.turn.askings[0]?.prompts.find(({ type }) => type === "act");
  const target = room.phones.findIndex((there, at) => there && !prompt?.targets.includes(at));
  if (!prompt || target < 0) return;
  expect(await phone.answer({ type: "act", skill: prompt.skill, target }, { id })).not.toBe("ack");
}

/** Gives the script's answers to this wait, and takes them out of `due`. */
async function answerAll(room: Room, script: Script, due: Set<string>) {
  const { n } = room.spectator.turn;
  for (let seat = 1; seat < room.phones.length && room.spectator.turn?.n === n; seat++) {
    const phone = room.phones[seat];
    await probe(room, seat, `probe-${n}`);
    const answers = phone.turn.askings[0]?.prompts.map((it) => answerTo(script, it, seat)) ?? [];
    const [key, command] = answers.find(([, given]) => given) ?? [];
    if (!command) continue;
    expect(await phone.answer(command, { id: `answer-${n}` }), `${key} by ${seat}`).toBe("ack");
    await room.spectator.drain();
    due.delete(key);
    // One ballot decides a vote, and one wolf the knife.
    if (key === "exile" || key === "knife") break;
  }
  await room.settle();
}

async function play(room: Room, world: World) {
  const halves = ["night1", "day1", "night2", "day2"] as const;
  const last = halves.findLastIndex((half, place) => place === 0 || world[half]);
  const due = halves.map((half) => {
    const entries = Object.entries(world[half] ?? {});
    return new Set(entries.flatMap(([key, named]) => (named === undefined ? [] : key)));
  });
  await room.runTo("call");
  for (let place = 0; ; ) {
    const isNight = /^(call|daybreak)/.test(room.at);
    if (isNight === (place % 2 === 1)) place++;
    const isDone = place >= last && !isNight && due.every(({ size }) => size === 0);
    if (isDone && room.at.startsWith(world.until ?? "")) return;
    expect(place, `Nobody was asked for ${due.flatMap((keys) => [...keys])}`).toBeLessThan(
      last + 2,
    );
    const { n } = room.spectator.turn;
    await answerAll(room, world[halves[place]] ?? {}, due[place]);
    if (room.spectator.turn.n === n) await room.runOut();
  }
}

let worlds = 0;

/** All that each seat, and a spectator, is sent. Each world has a club and a day of its own. */
export async function bytesIn(server: LiveApp, world: World) {
  const slug = `world-${100 + ++worlds}`;
  server.clock.moveTo(Date.UTC(2026, 3, worlds, 8));
  const cast = { ...server, ...(await addClub(server.app, server.db, slug, "public")) };
  const board = makeBoard(cardsOf(world.cards)).map((card) => {
    return { ...card, rule: world.custom?.[card.role] };
  });
  const setUp = { type: "set-up", board, rules: { sheriff: false, ...world.rules } };
  const plan = { setUp, settings: { standIns: false } };
  const room = await openRoom(cast, { layout: world.cards, plan });
  const listening = await listenTo(cast, room);
  const match = await room.start();
  await play(room, world);
  await listening.ask(match);
  const heard = await listening.bytes();
  await room.control({ type: "break-off" });
  const undated = (frame: string) =>
    frame.replaceAll(slug, "CLUB").replace(/2026-\d\d-\d\d/g, "DAY");
  return heard.map(({ name, bytes }) => ({ name, bytes: bytes.map(undated) }));
}
