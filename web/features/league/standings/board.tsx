import { Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PublishedStandings } from "../../../../services/league/standings/published/replies.ts";
import type { Standings, StandingsRow } from "../../../../services/league/standings/replies.ts";
import { Podium } from "../../../shared/people/leaders.tsx";
import { Banner } from "../../../shared/ui/banner.tsx";
import { classes } from "../../../shared/ui/classes.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { seasonName } from "../words.ts";
import { Choices } from "./choices.tsx";
import { leadersOf } from "./figures.ts";
import { RaceChart } from "./race-chart.tsx";
import styles from "./standings.module.css";
import { StandingsTable } from "./table.tsx";
import { useFootnote, useScopeLine, useShownKind } from "./view.ts";

interface Props {
  standings: Standings;
  stages: PublishedStandings["stages"];
  demo?: boolean | undefined;
  /** The button above the podium. */
  share: ReactNode;
  /** What should be seen before the table. */
  lead?: ReactNode;
  actions: ReactNode;
  onOpen?: ((row: StandingsRow) => void) | undefined;
  /** What to do about an empty table. */
  children?: ReactNode;
}

/** The podium, the table and the race: of a season's own page, and of a published link. */
export function StandingsBoard(props: Props): ReactNode {
  const { standings, stages, demo, share, lead, actions, onOpen, children } = props;
  const t = useTranslations("seasons.standings");
  const simulated = useTranslations("frame")("simulated");
  const kind = useShownKind(standings);
  const scope = useScopeLine(standings);
  const footnote = useFootnote(standings);
  const race = standings.race[kind];
  const choices = <Choices standings={standings} stages={stages} />;
  if (standings[kind].length === 0) {
    return (
      <>
        {lead}
        {choices}
        <EmptyState icon={Trophy} title={t("none")} hint={t("noneHint")}>
          {children}
        </EmptyState>
      </>
    );
  }
  return (
    <div className={styles.board}>
      <Banner className={styles.top}>
        <header className={styles.heading}>
          <h2 className={classes("brush", styles.title)}>{t("title")}</h2>
          <div>{share}</div>
          <p className={styles.scope}>{scope}</p>
        </header>
        {standings.matches > 0 && (
          <Podium leaders={leadersOf(standings, kind)} label={t("podium")} />
        )}
      </Banner>
      <div className={styles.lead}>{lead}</div>
      <div className={styles.sheet}>
        {choices}
        <div className={styles.printable}>
          <h2 className={styles.printed}>{seasonName(standings.season)}</h2>
          <p className={styles.printed}>{dotted(scope, demo && simulated)}</p>
          <div className={styles.frame}>
            <StandingsTable standings={standings} kind={kind} onOpen={onOpen} />
            <p>{footnote}</p>
          </div>
        </div>
      </div>
      <div className={styles.rest}>
        {race.days.length > 1 && <RaceChart race={race} kind={kind} />}
        {actions}
      </div>
    </div>
  );
}
