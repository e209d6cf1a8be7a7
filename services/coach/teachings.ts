import type { Teaching } from "../engine/teaching/teaching.ts";
import { teaching as sanguosha } from "../games/sanguosha/coach/teaching/teaching.ts";
import { teaching as werewolf } from "../games/werewolf/coach/teaching/teaching.ts";

/** The first is searched where no game is named. */
export const teachings: readonly [Teaching, ...Teaching[]] = [werewolf, sanguosha];

export function findTeaching(game: string): Teaching | undefined {
  return teachings.find((teaching) => teaching.game === game);
}

export function teachingOf(game: string = teachings[0].game): Teaching {
  const teaching = findTeaching(game);
  if (!teaching) throw new Error(`The game ${game} has no lessons.`);
  return teaching;
}
