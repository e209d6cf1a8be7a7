import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { victories } from "../../../../services/games/werewolf/words/names.ts";
import { useRoom } from "../../../features/room/session.ts";
import { useRecordedNames } from "../../../features/room/use-recorded-match.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { SpareCards } from "../table/spare-cards.tsx";
import { Table } from "../table/table.tsx";
import { TableCentre } from "../table/table-centre.tsx";
import { useLiveMatch } from "./use-live-match.ts";

/** Every card, face up. */
export function Outcome(): ReactNode {
  const t = useTranslations("live");
  const say = useWording();
  const { seat } = useRoom();
  const live = useLiveMatch();
  const { state, sights } = live.own;
  const names = useRecordedNames() ?? live.names;
  const played = sights.flat().some(({ type }) => type === "dealt");
  if (!state.ending) return null;
  const { winner, winners } = state.ending;
  return (
    <>
      <h2>
        {say(victories[winner])}
        {seat !== null && played && ` · ${t(winners.includes(seat) ? "won" : "lost")}`}
      </h2>
      <Table compact state={state} names={names}>
        <TableCentre frame={{ state, round: state.round, time: "day" }} />
      </Table>
      <SpareCards state={state} />
    </>
  );
}
