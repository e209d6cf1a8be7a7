import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { victories } from "../../../../services/games/sanguosha/words/identities.ts";
import { useRoom } from "../../../features/room/session.ts";
import { useRecordedNames } from "../../../features/room/use-recorded-match.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { arrowsOf } from "../table/arrows.ts";
import { Table } from "../table/table.tsx";
import { latestFacts } from "./live-table.tsx";
import { useLiveMatch } from "./use-live-match.ts";

/** The table as it ended, with every identity and the last blow. */
export function Outcome(): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const { seat } = useRoom();
  const { state, facts, names } = useLiveMatch();
  const recorded = useRecordedNames() ?? names;
  if (!state.ending) return null;
  const { winner, winners } = state.ending;
  const played = seat !== null && recorded[seat] === names[seat] && winner !== "draw";
  return (
    <>
      <h2>
        {say(victories[winner])}
        {played && ` · ${t(winners.includes(seat) ? "live.won" : "live.lost")}`}
      </h2>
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
