import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { awards } from "../../../../services/league/points/constants.ts";
import type { MatchPoints, SeatPoints } from "../../../../services/league/points/replies.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { SelectField } from "../../../shared/ui/field.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { useSeason, write } from "../seasons/season.ts";
import shared from "../seasons/seasons.module.css";
import { TeamOptions } from "../teams/team-options.tsx";
import { amount } from "../words.ts";
import type { EntryChoice } from "./entry-dialog.tsx";
import { PointLine } from "./lines.tsx";
import styles from "./points.module.css";
import { useOutcomeName } from "./status.tsx";

interface Props {
  match: MatchPoints;
  seat: SeatPoints;
  /** Opened, and brought into sight. */
  chosen: boolean;
  onJudge: (verdict: EntryChoice) => void;
}

function JudgeTools({ match, seat, onJudge }: Props): ReactNode {
  const t = useTranslations("seasons");
  const { season, club } = useSeason();
  const path = `/api/clubs/${club}/matches/${match.id}/seats/${seat.seat}/team`;
  const playFor = useAction((teamId: string) => write("PUT", path, { teamId: teamId || null }));
  return (
    <div className={styles.tools}>
      <div className={shared.buttons}>
        {awards.map((award) => (
          <Button
            key={award}
            aria-pressed={seat.awards.includes(award)}
            onClick={() => onJudge(award)}
          >
            {t(`awards.${award}`)}
          </Button>
        ))}
        <Button onClick={() => onJudge("foul")}>{t("sources.foul")}</Button>
        <Button onClick={() => onJudge("points")}>{t("points.change")}</Button>
      </div>
      {season.teams.length > 0 && (
        <SelectField
          label={t("points.playsFor")}
          error={playFor.error?.message}
          value={seat.team?.id ?? ""}
          onChange={(event) => playFor.run(event.target.value)}
        >
          <TeamOptions none={t("points.byRoster")} />
        </SelectField>
      )}
    </div>
  );
}

export function SeatRow(props: Props): ReactNode {
  const t = useTranslations("seasons");
  const outcomeName = useOutcomeName();
  const { mayRun } = useSeason();
  const { match, seat, chosen } = props;
  const row = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (chosen) row.current?.scrollIntoView({ block: "center" });
  }, [chosen]);
  return (
    <details ref={row} open={chosen} className={styles.seat}>
      <summary className={shared.row}>
        <span className={styles.number}>{seat.seat}</span>
        <span>
          <b>{seat.player?.name ?? t("points.unnamed")}</b>
          <small>{dotted(seat.team?.name, outcomeName(seat))}</small>
        </span>
        {seat.awards.map((award) => (
          <Tag key={award} tone={award === "scapegoat" ? "danger" : "success"}>
            {t(`awards.${award}`)}
          </Tag>
        ))}
        <span className={shared.amount}>{amount(seat.points)}</span>
        <ChevronDown />
      </summary>
      <div className={styles.lines}>
        {seat.lines.map((line, place) => (
          <PointLine key={place} match={match} line={line} />
        ))}
        {seat.lines.length === 0 && <p className={shared.hint}>{t("points.noLines")}</p>}
        {seat.note && <p className={shared.hint}>{t("points.note", { note: seat.note })}</p>}
        {mayRun && <JudgeTools {...props} />}
      </div>
    </details>
  );
}
