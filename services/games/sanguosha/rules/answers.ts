import { noSuchSeat, seatListedTwice } from "../../../engine/history/refusals.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { allows, type Choice, type Chosen } from "./choice.ts";
import type { Answer } from "./commands.ts";
import { runAt } from "./flows/run.ts";
import type { Asking, State } from "./state.ts";

const mustAnswer = refusal("must-answer", "This cannot be declined.", "这一步必须作出选择。");
const notOffered = refusal(
  "not-offered",
  "That cannot be used or done now.",
  "现在不能这样出牌或选择。",
);
const wrongCards = refusal(
  "wrong-cards",
  "Those cards will not do for that.",
  "所选的牌不符合要求。",
);
const wrongTargets = refusal(
  "wrong-targets",
  "Those are not legal targets for that.",
  "所选的目标不合法。",
);

export function chosenOf({ seat, as, via = null, cards = [], targets = [] }: Answer): Chosen {
  return { seat, as, via, cards, targets };
}

function choiceFault(choices: readonly Choice[], chosen: Chosen): Refusal | null {
  const named = choices.filter(({ as, via }) => as === chosen.as && via === chosen.via);
  if (named.some((choice) => allows(choice, chosen))) return null;
  if (named.length === 0) return notOffered;
  const anyTargets = { fixed: chosen.targets, from: [], least: 0, most: 0 };
  const cardsFit = named.some((choice) => allows({ ...choice, targets: anyTargets }, chosen));
  return cardsFit ? wrongTargets : wrongCards;
}

/** Why this seat cannot give this answer. It tells nothing that the seat's prompt does not. */
export function answerFault(state: State, asking: Asking, chosen: Chosen): Refusal | null {
  const { seat } = chosen;
  if (seat > state.players.length) return noSuchSeat(seat);
  if (!asking.seats.includes(seat)) {
    return refusal("not-asked", `Seat ${seat} is not being asked.`, `现在没有轮到${seat}号。`);
  }
  return choiceFault(runAt(state, asking).choicesOf(seat), chosen);
}

/** Why these are not a whole answer to the question. */
export function answersFault(
  state: State,
  asking: Asking,
  answers: readonly Chosen[],
): Refusal | null {
  for (const [index, chosen] of answers.entries()) {
    const isRepeat = answers.findIndex(({ seat }) => seat === chosen.seat) < index;
    const fault = isRepeat ? seatListedTwice(chosen.seat) : answerFault(state, asking, chosen);
    if (fault) return fault;
  }
  return runAt(state, asking).ask?.mayPass || answers.length === asking.seats.length
    ? null
    : mustAnswer;
}
