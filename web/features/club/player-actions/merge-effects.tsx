import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MergePreview } from "../../../../services/clubs/players/replies.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Checkbox } from "../../../shared/ui/field.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import styles from "./merge-effects.module.css";

interface Props {
  preview: MergePreview;
  /** The survivor's. */
  name: string;
  other: string;
  movePoints: boolean;
  onMovePoints: (move: boolean) => void;
}

/** All that a merge will change, and the one choice in it. */
export function MergeEffects({ preview, name, other, movePoints, onMovePoints }: Props): ReactNode {
  const t = useTranslations("people.merge.effects");
  const day = useDay();
  const { matches, penalties, member, link, rosters, teamMatches, stages, days } = preview;
  const plain = [
    t("matches", { count: matches, name, other }),
    penalties > 0 && t("penalties", { count: penalties, name }),
    member && t("member", { member, name }),
    link && t("link", { name, other }),
    ...stages.map(({ season, stage }) => t("stage", { stage: dotted(season, stage), name })),
    days.length > 0 && t("days", { dates: dotted(...days.map(day)) }),
  ];
  const ofTeams = [
    ...rosters.map(({ season, team, otherTeam }) => {
      if (team === otherTeam) return t("joins", { season, name, team });
      return t("leaves", { season, name, other, otherTeam, team: team ?? t("noTeam") });
    }),
    ...teamMatches.map(({ season, matches: count, team, rosterTeam }) => {
      const to = rosterTeam ?? t("noTeam");
      if (team === null) return t("gains", { season, count, to });
      return t(movePoints ? "moves" : "stays", { season, count, team, to });
    }),
  ];
  const listOf = (lines: readonly (string | false | null)[]): ReactNode => (
    <ul className={styles.effects}>
      {[...new Set(lines)].map((line) => line && <li key={line}>{line}</li>)}
    </ul>
  );
  return (
    <>
      {listOf(plain)}
      {ofTeams.length > 0 && <Notice tone="warning">{listOf(ofTeams)}</Notice>}
      {teamMatches.some(({ team }) => team !== null) && (
        <Checkbox
          label={t("movePoints", { name })}
          checked={movePoints}
          onChange={(event) => onMovePoints(event.target.checked)}
        />
      )}
    </>
  );
}
