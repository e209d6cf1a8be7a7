import type { Typed } from "../../../services/engine/contract.ts";
import type { DayGame } from "../../features/league/match-days/game.ts";
import { readSetUp, SetUpEditor, usualSetUp } from "./new-match/set-up.tsx";

const withCards = (setUp: Typed): Typed => ({ ...setUp, ...{ physical: true } });

export const matchDay: DayGame = {
  usualSetUp: withCards(usualSetUp),
  SetUpEditor: ({ setUp, onChange }) => (
    <SetUpEditor setUp={setUp} onChange={(next) => onChange(withCards(next))} physical />
  ),
  seatsOf: (setUp) => readSetUp(setUp).seats,
  faultOf: () => undefined,
};
