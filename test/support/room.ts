import { onTestFinished } from "vitest";
import { seededDice } from "../../services/engine/dice.ts";
import { deckOf, makeBoard } from "../../services/games/werewolf/rules/board.ts";
import { drawSpare, without } from "../../services/games/werewolf/rules/spare.ts";
import type { Board } from "../../services/games/werewolf/rules/state.ts";
import { cardsOf } from "../games/werewolf/support/match.ts";
import { outcomeOf, testApp } from "./app.ts";
import { ManualClock } from "./manual-clock.ts";
import { openPhone, type Phone } from "./phone.ts";
import { listening } from "./sockets.ts";

/** Wolves 1 and 2, villagers 3 and 4, seer 5, witch 6 and hunter 7. */
const small = "WW VV seer witch hunter";

/** The throw that leaves these cards spare. */
function throwFor(board: Board, spare: string[]) {
  for (let thrown = 0; ; thrown++) {
    const drawn = drawSpare(board, deckOf(board), () => thrown);
    if (drawn.length === 0) throw new Error(`No deal leaves ${spare} spare.`);
    if (without(drawn, spare).length === 0) return thrown;
  }
}

/** Dice that can be told what to deal next. */
function loadedDice() {
  let fair = seededDice(1);
  let throws: number[] = [];
  return {
    dice: (sides: number) => throws.shift() ?? fair(sides),
    /** Spare cards follow a `|`. */
    deal(layout: string) {
      fair = seededDice(1);
      const board = makeBoard(cardsOf(layout));
      const [seated, spare] = layout
        .split(" | ")
        .map((part) => cardsOf(part).map(({ role }) => role));
      const left = without(deckOf(board), spare ?? []);
      const places = seated.map((role) => {
        const place = left.indexOf(role);
        left.splice(place, 1);
        return place;
      });
      throws = spare ? [throwFor(board, spare), ...places] : places;
    },
  };
}

/** A listening server with the club `moon`, a clock that moves by hand, and loaded dice. */
export async function liveApp(options = {}, runtime = {}) {
  const clock = new ManualClock();
  const { dice, deal } = loadedDice();
  const cast = await testApp({ ...options, runtime: { clock, dice, ...runtime } });
  return { ...cast, clock, deal, host: await listening(cast.app) };
}

export type LiveApp = Awaited<ReturnType<typeof liveApp>>;

export interface RoomOptions {
  layout?: string;
  rules?: object;
  /** For a room of another game. */
  plan?: object;
  settings?: object;
  /** How many seats, from the first, people take. Bots get the rest. */
  people?: number;
}

/** A room that the club's judge hosts, with `P1`, `P2`… seated and connected. */
export async function openRoom(cast: LiveApp, wish: RoomOptions = {}) {
  const { layout = small, rules = {}, settings = {} } = wish;
  const { people = cardsOf(layout.split(" | ")[0]).length } = wish;
  const setUp = { type: "set-up", board: makeBoard(cardsOf(layout)), rules };
  const { code } = (
    await cast.judge.post("/rooms", { game: "werewolf", setUp, settings, ...wish.plan })
  ).json();
  const connect = (query = {}, headers = {}) => openPhone(cast.host, code, query, headers);
  /** Both are indexed by seat. */
  const keys: string[] = [];
  const phones: Phone[] = [];
  for (let seat = 1; seat <= people; seat++) {
    const joined = await cast.stranger.post(`/api/rooms/${code}/seats`, { name: `P${seat}` });
    keys[seat] = joined.json().key;
    phones[seat] = await connect({ key: keys[seat] });
  }
  const spectator = await connect();
  await spectator.sees(() => spectator.room.seats.filter(({ online }) => online).length === people);
  let controls = 0;

  const room = {
    code,
    setUp,
    keys,
    phones,
    spectator,
    connect,
    path: `/rooms/${code}`,
    /** `cards`, `call witch`, `speech 3`… */
    get at() {
      return Object.values(spectator.turn?.scene ?? { over: "over" }).join(" ");
    },
    /** Waits until every phone that is connected has caught up with the spectator. */
    async settle() {
      await Promise.all([spectator, ...phones].map((phone) => phone?.drain()));
    },
    async reach(at: string) {
      await spectator.sees(() => room.at === at);
      await room.settle();
    },
    /** Starts a match with the layout's cards in seat order, and gives its id. */
    async start(dealt = layout) {
      cast.deal(dealt);
      const { match } = (await cast.judge.post(`${room.path}/matches`, { bots: true })).json();
      await spectator.sees(() => spectator.room.match?.id === match);
      await room.reach("cards");
      return match;
    },
    /** Lets the clock run out once. */
    async runOut() {
      await room.settle();
      const { n, clock } = spectator.turn;
      cast.clock.moveTo(Date.parse(clock.until));
      await spectator.sees(() => spectator.turn?.n !== n || spectator.turn.pause);
      await room.settle();
    },
    /** Lets clocks run out until the scene starts with `at`. */
    async runTo(at: string) {
      while (!room.at.startsWith(at)) await room.runOut();
    },
    async control(command: object, by = cast.judge) {
      const reply = await by.post(`${room.path}/controls`, { id: `c${++controls}`, ...command });
      await room.settle();
      return outcomeOf(reply);
    },
  };
  return room;
}

export type Room = Awaited<ReturnType<typeof openRoom>>;

/** For one test: a server of its own, since its clock is moved, with a match at its first wait. */
export async function playing(wish: RoomOptions = {}) {
  const cast = await liveApp();
  onTestFinished(cast.close);
  const room = await openRoom(cast, wish);
  return { cast, room, phones: room.phones, match: await room.start() };
}

export async function dropOff(room: Room, ...seats: number[]) {
  for (const seat of seats) room.phones[seat].socket.terminate();
  const isOffline = (seat) => room.spectator.room.seats[seat - 1].online === false;
  await room.spectator.sees(() => seats.every(isOffline));
}

export const act = (skill: string, target: number) => ({ type: "act", skill, target });
export const ballot = (voter: number, target: number | null) => {
  return { type: "vote", ballots: { [voter]: target } };
};
export const pass = { type: "pass" };
