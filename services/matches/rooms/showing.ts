import type { Game, Viewer } from "../../games/contract.ts";
import { type Turn, turnsAt } from "../../games/live/turn.ts";
import type { Room } from "./room.ts";
import { type Scene, viewRoom } from "./scene.ts";

// The parts of a scene as JSON. A move is shown to a dozen sockets, which share this work.

interface Written {
  /** All that the room's view is made of, beside the room itself. */
  readonly inputs: readonly unknown[];
  readonly json: string;
}

const rooms = { dark: new WeakMap<Room, Written>(), lit: new WeakMap<Room, Written>() };

/** In the dark, it hides who is online. */
export function roomJson(game: Game, scene: Scene, dark: boolean): string {
  const { room, match, attendance } = scene;
  const inputs = [attendance, match?.id, match?.over, match?.feed.record.live?.bots];
  const written = dark ? rooms.dark : rooms.lit;
  const known = written.get(room);
  if (known?.inputs.every((input, index) => input === inputs[index])) return known.json;
  const json = JSON.stringify(viewRoom(game, scene, dark ? null : attendance.online));
  written.set(room, { inputs, json });
  return json;
}

type TurnWriter = (viewer: Viewer) => string;

const turnWriters = new WeakMap<Scene, TurnWriter>();

function turnWriterOf({ room, match }: Scene): TurnWriter {
  const live = match?.feed.record.live;
  if (!match || !live) return () => "null";
  const turnFor = turnsAt(match.game, match.feed.record.state, live);
  // A prompt's id starts with the match's number in the room, so that no rematch repeats one.
  const write = (turn: Turn): string => {
    const askings = turn.askings.map((asking) => ({
      ...asking,
      id: `${room.played}.${asking.id}`,
    }));
    return JSON.stringify({ ...turn, askings });
  };
  let onlookers: string | undefined;
  return (viewer) => {
    const turn = turnFor(viewer);
    const looksOn = viewer !== "judge" && turn.answers.length + turn.askings.length === 0;
    if (!looksOn) return write(turn);
    onlookers ??= write(turn);
    return onlookers;
  };
}

export function turnJson(scene: Scene, viewer: Viewer): string {
  const write = turnWriters.get(scene) ?? turnWriterOf(scene);
  turnWriters.set(scene, write);
  return write(viewer);
}
