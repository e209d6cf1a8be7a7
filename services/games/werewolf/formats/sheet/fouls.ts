import { evolveAll } from "../../../../engine/contract.ts";
import type { Step } from "../../../../engine/history/events.ts";
import { foulsOf } from "../../../../engine/history/fouls.ts";
import { wordsOf } from "../../../../engine/text.ts";
import { werewolf } from "../../rules/game.ts";
import type { RecordedWerewolf, WerewolfRecorder } from "../recorder.ts";
import { isDeal } from "./deal-steps.ts";
import type { SheetFoul } from "./schema.ts";

type Record = RecordedWerewolf["record"];

/** For each step, how many steps of play the match has had by then. The deal counts for none. */
function countedSteps({ steps }: Record): (Pick<Step, "id"> & { readonly count: number })[] {
  let state = werewolf.initialState;
  let count = 0;
  return steps.map(({ id, command, facts }) => {
    if (!isDeal({ state, command })) count++;
    state = evolveAll(werewolf, state, facts);
    return { id, count };
  });
}

export function writeFouls({
  record,
  texts,
}: Pick<RecordedWerewolf, "record" | "texts">): SheetFoul[] | undefined {
  const fouls = foulsOf(record);
  if (fouls.length === 0) return undefined;
  const counted = countedSteps(record);
  return fouls.map(({ seat, name, points, ifLost, dq, reason, step }) => ({
    seat,
    name: name ?? undefined,
    points,
    ifLost,
    dq,
    reason: (reason && wordsOf(reason, texts)) || undefined,
    step: counted.find(({ id }) => id === step)?.count,
  }));
}

/** Once the play is in. A foul with no step, or one beyond the last, is at the last. */
export function playFouls(recorder: WerewolfRecorder, fouls: readonly SheetFoul[]): void {
  const counted = fouls.length > 0 ? countedSteps(recorder.record) : [];
  for (const [index, { name = null, reason, step, ...charge }] of fouls.entries()) {
    const at = counted.find(({ count }) => count === step);
    const given = { ...charge, name, ...(reason && { reason: { text: reason } }) };
    recorder.play({ type: "give-foul", ...given, ...(at && { step: at.id }) }, `fouls[${index}]`);
  }
}
