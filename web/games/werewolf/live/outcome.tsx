import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { victories } from "../../../../services/games/werewolf/words/names.ts";
import { useRoom } from "../../../features/room/session.ts";
import { useRecordedNames } from "../../../features/room/use-recorded-names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Centrepiece } from "../replay/centrepiece.tsx";
import { Table } from "../table/table.tsx";
import { usePlay } from "./use-play.ts";

/** Every card, face up. */
export function Outcome(): ReactNode {
  const t = useTranslations("live");
  const say = useWording();
  const { seat } = useRoom();
  const play = usePlay();
  const { state, sights } = play.own;
  const names = useRecordedNames() ?? play.names;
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
        <Centrepiece frame={{ state, round: state.round, time: "day" }} />
      </Table>
    </>
  );
}
