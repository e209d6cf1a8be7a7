import { type ReactNode, useMemo } from "react";
import { seatNames } from "../../seating/seat-names.ts";
import type { CoachProps } from "../panel.ts";
import { useWerewolfRecord } from "../werewolf-record.ts";
import { Blocs, Camps } from "./camps.tsx";
import { Checks } from "./checks.tsx";
import { findingsIn } from "./findings.ts";
import { SaidAndTrue } from "./said.tsx";

/** The whole match's claims and ballots against the truth, whichever view is being watched. */
export function Board({ match, place }: CoachProps): ReactNode {
  const record = useWerewolfRecord(match);
  const { said, badge } = useMemo(() => findingsIn(record), [record]);
  const part = { place, state: record.state, names: seatNames(match.players, match.names) };
  return (
    <>
      <Checks {...part} said={said} badge={badge} />
      <Camps {...part} />
      <SaidAndTrue {...part} match={match} record={record} said={said} />
      <Blocs {...part} />
    </>
  );
}
