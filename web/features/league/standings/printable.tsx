import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Standings, StandingsRow } from "../../../../services/league/standings/replies.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { seasonName } from "../words.ts";
import { RaceChart } from "./race-chart.tsx";
import styles from "./standings.module.css";
import { StandingsTable } from "./table.tsx";
import { useMethod, useScopeLine, useShownKind } from "./view.ts";

interface Props {
  standings: Standings;
  demo?: boolean;
  onOpen?: (row: StandingsRow) => void;
}

/** The table, how it is ordered, and the race. It is all of the page that is printed. */
export function PrintableStandings({ standings, demo, onOpen }: Props): ReactNode {
  const t = useTranslations();
  const kind = useShownKind(standings);
  const scope = useScopeLine(standings);
  const method = useMethod(standings.ranking);
  const race = standings.race[kind];
  return (
    <div className={styles.printable}>
      <h2 className={styles.printed}>
        {dotted(seasonName(standings.season), demo && t("frame.simulated"))}
      </h2>
      <div className={styles.frame}>
        <p>{scope}</p>
        <StandingsTable standings={standings} kind={kind} onOpen={onOpen} />
        <p>{method}</p>
      </div>
      {race.days.length > 1 && <RaceChart race={race} />}
    </div>
  );
}
