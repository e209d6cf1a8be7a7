import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRoom } from "../../../features/room/session.ts";
import { useRecordedNames } from "../../../features/room/use-recorded-match.ts";
import { SpareCards } from "../table/spare-cards.tsx";
import { Table } from "../table/table.tsx";
import { TableCentre } from "../table/table-centre.tsx";
import { WerewolfVictory } from "../table/victory.tsx";
import { useLiveMatch } from "./use-live-match.ts";

/** The winners, and every card, face up. */
export function Outcome({ fresh }: { fresh: boolean }): ReactNode {
  const t = useTranslations("live");
  const { seat } = useRoom();
  const live = useLiveMatch();
  const { state, sights } = live.own;
  const names = useRecordedNames() ?? live.names;
  const played = sights.flat().some(({ type }) => type === "dealt");
  if (!state.ending) return null;
  const { winners } = state.ending;
  const note = seat !== null && played ? t(winners.includes(seat) ? "won" : "lost") : undefined;
  return (
    <>
      <WerewolfVictory state={state} names={names} note={note} fresh={fresh} />
      <Table compact state={state} names={names}>
        <TableCentre frame={{ state, round: state.round, time: "day" }} />
      </Table>
      <SpareCards state={state} />
    </>
  );
}
