import { evolveAll, type Seat } from "../../../../services/engine/contract.ts";
import { werewolf } from "../../../../services/games/werewolf/rules/game.ts";
import { allSeats } from "../../../../services/games/werewolf/rules/seats.ts";
import type { Match } from "./match.ts";

type Onlooker = Seat | "spectator";

/** All that a live table would send: the facts, and after each step the prompts and the clock. */
export function bytesFor(match: Match, viewer: Onlooker): string {
  let state = werewolf.initialState;
  const turns = match.steps.map(({ facts }) => {
    state = evolveAll(werewolf, state, facts);
    const wait = werewolf.live.wait(state, werewolf.live.clocks);
    const awaited = wait?.fixed ? null : wait?.awaited;
    return [werewolf.prompts(state, viewer), wait?.key, wait?.seconds, awaited];
  });
  return JSON.stringify([match.seenBy(viewer), turns]);
}

/** Who, other than the judge, can tell the two worlds apart. */
export function whoCanTell(one: Match, other: Match): Onlooker[] {
  const viewers: Onlooker[] = [...allSeats(one.state), "spectator"];
  return viewers.filter((viewer) => bytesFor(one, viewer) !== bytesFor(other, viewer));
}
