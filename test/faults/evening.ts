import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import type { Db } from "../../db/connection.ts";
import { chooseOrMakeClub } from "../../services/clubs/choose-club.ts";
import { findOrCreatePlayers } from "../../services/clubs/players/players.ts";
import { makeOwnerToken } from "../../services/clubs/tokens.ts";
import { type Dice, seededDice, shuffle } from "../../services/engine/dice.ts";
import { foldRecord } from "../../services/engine/history/record.ts";
import { games } from "../../services/games/index.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { verifyMatches } from "../../services/matches/verify.ts";
import { rebuildProjections } from "../../services/projections/index.ts";
import { Match, reason, table } from "../games/werewolf/support/match.ts";
import { randomCommand } from "../games/werewolf/support/random-match.ts";
import { apiOf } from "../support/servers.ts";

export const seed = Number(process.env.FUPAN_SEED ?? 1);
export const rounds = Number(process.env.FUPAN_ROUNDS ?? 1);

/** Every command's id starts with this, so a relay can tell a write by it. */
export const inMove = "move-";

const [setUp, assign] = table("WW VVV seer witch hunter").commands;
const tables = 4;
/** After so many steps the judge calls the result, so that many matches end. */
const longestMatch = 8;
const patience = { timeout: 100_000, interval: 10 };

/**
 * Judges at several tables, who play seeded matches over HTTP. They undo, send commands twice, race
 * them from two devices, and resend whatever got no answer.
 */
export class Evening {
  /** Where the servers are just now. Each try goes to the next. */
  urls: string[] = [];
  /** The codes with which a server has said to try again, since the last fault began. */
  readonly excuses = new Set<string>();
  /** By match, the events that were acknowledged, in order. */
  private readonly acknowledged = new Map<string, object[]>();
  private readonly judges;
  private tries = 0;
  private abandoned = false;

  private constructor(
    private readonly token: string,
    private readonly players: string[],
  ) {
    this.judges = Array.from({ length: tables }, (_, index) => {
      return { dice: seededDice(seed + index), match: "", moves: 0 };
    });
  }

  static async in(db: Db) {
    const club = await chooseOrMakeClub(db);
    const players = await findOrCreatePlayers(db, club.id, [..."ABCDEFGHIJ"]);
    const ids = [...players.values()].map(({ id }) => id);
    return new Evening(await makeOwnerToken(db, club.id), ids);
  }

  /** Strikes while every table is busy, and ends once each has moved again. */
  async playThrough(fault: () => Promise<unknown>) {
    this.excuses.clear();
    let playing = true;
    const tablesAtWork = Promise.all(
      this.judges.map(async (judge) => {
        for (; playing; judge.moves++) await this.move(judge);
      }),
    );
    const story = async () => {
      await this.everyTableMoves();
      await fault();
      await this.everyTableMoves();
      playing = false;
    };
    await Promise.all([tablesAtWork, story()]).catch((error) => {
      this.abandoned = true;
      throw error;
    });
  }

  /** Waits for a server to refuse a command for now, with this code. */
  hears(code: string) {
    return expect.poll(() => [...this.excuses], patience).toContain(code);
  }

  /** The logs hold just what was acknowledged, and every figure agrees with them. */
  async audit(db: Db) {
    let finished = 0;
    for (const [match, events] of this.acknowledged) {
      expect((await this.ask(`/matches/${match}`)).events).toEqual(events);
      if (foldRecord(werewolf, events).state.ending) finished++;
    }
    expect((await verifyMatches(db, games)).faults).toEqual([]);
    expect((await this.ask("/statistics?to=2026-03-06")).matches).toBe(finished);

    await expect.poll(async () => (await this.ask("/ratings")).updating, patience).toBeFalsy();
    const kept = await this.ask("/ratings");
    await rebuildProjections(db);
    expect(kept).toEqual(await this.ask("/ratings"));
  }

  private everyTableMoves() {
    const goals = this.judges.map(({ moves }) => moves + 3);
    const lagging = () => this.judges.filter(({ moves }, index) => moves < goals[index]);
    return expect.poll(() => lagging().length, patience).toBe(0);
  }

  private async move(judge: { dice: Dice; match: string }) {
    const { dice, match } = judge;
    const events = this.acknowledged.get(match);
    const record = events && foldRecord(werewolf, events);
    if (!record || (record.state.ending && dice(3) > 0)) {
      judge.match = await this.open(dice);
      return;
    }
    const draw = () => {
      return { id: inMove + randomUUID(), prompt: record.promptId, command: choose(record, dice) };
    };
    const one = draw();
    const [alone, twice, raced] = [[one], [one, one], [one, draw()]];
    const sent = [alone, twice, raced][dice(3)];
    const path = `/matches/${match}/commands`;
    const replies = await Promise.all(sent.map((each) => this.ask(path, each)));

    const accepted = replies.find(({ event }) => event);
    expect(accepted, JSON.stringify(replies)).toMatchObject({ sequence: events.length + 1 });
    for (const [index, reply] of replies.entries()) {
      if (sent[index].id === accepted.event.id) expect(reply).toEqual(accepted);
      else expect(reply.error?.code).toBe("stale-prompt");
    }
    events.push(accepted.event);
  }

  private async open(dice: Dice) {
    const seated = shuffle(this.players, dice).slice(0, 8);
    const players = seated.map((player, index) => ({ seat: index + 1, player }));
    const about = { title: null, playedOn: "2026-03-06", kind: "official" };
    const commands = [{ type: "open", setUp, players, ...about }, assign];
    const submissions = commands.map((command) => ({ id: inMove + command.type, command }));
    const id = randomUUID();
    const { events } = await this.ask("/matches", { id, game: "werewolf", submissions });
    expect(events).toHaveLength(2);
    this.acknowledged.set(id, events);
    return id;
  }

  /** Until a server answers. It may say that it cannot just now, but never that it is at fault. */
  private async ask(path: string, body?: object) {
    while (!this.abandoned) {
      const api = apiOf(this.urls[this.tries++ % this.urls.length], this.token);
      const answer = await api(`/clubs/club${path}`, body)
        .then(async (response) => ({ status: response.status, reply: await response.json() }))
        .catch(() => null);
      expect(answer?.status, `${path}: ${JSON.stringify(answer?.reply)}`).not.toBe(500);
      if (answer && ![429, 503].includes(answer.status)) return answer.reply;
      if (answer) this.excuses.add(answer.reply.error.code);
      await sleep(100);
    }
    throw new Error("Another table has failed.");
  }
}

function choose({ state, steps, undos }, dice: Dice) {
  if (state.ending || (undos.length > 0 && dice(6) === 0)) return { type: "undo" };
  const match = new Match(state);
  if (steps.length < longestMatch || !match.prompt("call-result"))
    return randomCommand(match, dice);
  return { type: "call-result", winner: dice(2) ? "good" : "wolves", reason };
}
