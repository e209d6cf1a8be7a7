import type { Seat } from "../../../../engine/contract.ts";
import { ruleOf } from "../../packs/standard/cards/index.ts";
import { abilitiesOf } from "../abilities.ts";
import type { Choice, Chosen } from "../choice.ts";
import { type CardName, cardOf } from "../deck.ts";
import { waysTo } from "../faces.ts";
import { handOf, isAlive } from "../seats.ts";
import type { State } from "../state.ts";
import { announce, offer } from "./asking.ts";
import { procure } from "./demand.ts";
import type { Flow, Play } from "./play.ts";
import { resolve } from "./use.ts";

/** In the turn's tally: Slashes started of the player's own accord. */
const slashesStarted = "slashes-started";

function maySlash(play: Play, state: State, seat: Seat): boolean {
  if (play.timesOf(slashesStarted) === 0) return true;
  return abilitiesOf(state, seat).some((ability) => ability.unlimitedSlashes);
}

/** `failed` is a supply that has just been asked in vain. */
function playChoices(play: Play, seat: Seat, failed: string | null): Choice[] {
  const { state } = play;
  const abilities = abilitiesOf(state, seat).filter(({ id }) => id !== failed);
  const names = new Set<CardName>(handOf(state, seat).map((card) => cardOf(card).name));
  for (const { conversions = [], supply } of abilities) {
    for (const { into } of conversions) names.add(into);
    if (supply) names.add(supply.name);
  }

  const choices: Choice[] = [];
  for (const name of names) {
    const { aims } = ruleOf(name);
    if (!aims) continue;
    const aiming = (table: State, isLastCard: boolean): ReturnType<typeof aims> => {
      return name === "slash" && !maySlash(play, table, seat) ? [] : aims(table, seat, isLastCard);
    };
    choices.push(...waysTo(state, seat, name, aiming, abilities));
  }
  for (const { id, action } of abilities) {
    if (action && !(action.once && play.timesOf(id) > 0))
      choices.push(...action.choices(state, seat));
  }
  return choices;
}

/** False if nothing came of it. */
function* carryOut(play: Play, chosen: Chosen): Flow<boolean> {
  const { seat, as, targets } = chosen;
  const { action } = abilitiesOf(play.state, seat).find(({ id }) => id === as) ?? {};
  if (action) {
    play.count(as);
    announce(play, seat, as, targets);
    yield* action.perform(play, chosen);
    return true;
  }
  const face = yield* procure(play, chosen);
  if (!face) return false;
  if (face.name === "slash") play.count(slashesStarted);
  yield* resolve(play, { user: seat, face, targets });
  return true;
}

export function* playPhase(play: Play, seat: Seat): Flow {
  let failed: string | null = null;
  while (isAlive(play.state, seat)) {
    const barred: string | null = failed;
    const chosen: Chosen | null = yield* offer(seat, { about: "play" }, () =>
      playChoices(play, seat, barred),
    );
    if (!chosen) return;
    failed = (yield* carryOut(play, chosen)) ? null : chosen.via;
  }
}
