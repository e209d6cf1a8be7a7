import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRoom } from "../../../features/room/session.ts";
import { useRecordedNames } from "../../../features/room/use-recorded-match.ts";
import { arrowsOf } from "../table/arrows.ts";
import { Table } from "../table/table.tsx";
import { SanguoshaVictory } from "../table/victory.tsx";
import { latestFacts } from "./live-table.tsx";
import { useLiveMatch } from "./use-live-match.ts";

/** The table as it ended, with every identity and the last blow. */
export function Outcome({ fresh }: { fresh: boolean }): ReactNode {
  const t = useTranslations();
  const { seat } = useRoom();
  const { state, facts, names } = useLiveMatch();
  const recorded = useRecordedNames() ?? names;
  if (!state.ending) return null;
  const { winner, winners } = state.ending;
  const played = seat !== null && recorded[seat] === names[seat] && winner !== "draw";
  const note = played ? t(winners.includes(seat) ? "live.won" : "live.lost") : undefined;
  return (
    <>
      <SanguoshaVictory state={state} names={recorded} note={note} fresh={fresh} />
      <Table
        state={state}
        names={recorded}
        viewer={seat ?? undefined}
        arrows={arrowsOf(latestFacts(facts).slice(-2))}
        marks={Object.fromEntries(winners.map((one) => [one, t("cardPlay.winner")]))}
      />
    </>
  );
}
