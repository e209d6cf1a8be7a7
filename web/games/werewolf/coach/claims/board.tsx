import { type ReactNode, useMemo } from "react";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import type { CoachProps } from "../../../../features/coach/panel.ts";
import { namesAtTable, type SeatNames } from "../../../../features/judge/seating/lineup.ts";
import { useWerewolfRecord } from "../record.ts";
import { Blocs, Camps } from "./camps.tsx";
import { Checks } from "./checks.tsx";
import { SaidAndTrue } from "./said.tsx";
import { claimsAndBadgeIn } from "./truth.ts";

export interface PartProps {
  cursor: CoachProps["cursor"];
  /** The end of the match, with every card. */
  state: State;
  names: SeatNames;
}

/** The whole match's claims and ballots against the truth, whichever view is being watched. */
export function ClaimsBoard({ match, cursor }: CoachProps): ReactNode {
  const record = useWerewolfRecord(match);
  const { said, badge } = useMemo(() => claimsAndBadgeIn(record), [record]);
  const part = { cursor, state: record.state, names: namesAtTable(match) };
  return (
    <>
      <Checks {...part} said={said} badge={badge} />
      <Camps {...part} />
      <SaidAndTrue {...part} match={match} record={record} said={said} />
      <Blocs {...part} />
    </>
  );
}
