import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import type { AwardSheet } from "../../../../services/league/awards/replies.ts";
import { awards } from "../../../../services/league/points/constants.ts";
import type {
  MatchPoints,
  PointsLine,
  SeatPoints,
} from "../../../../services/league/points/replies.ts";
import { Link } from "../../../shared/address/link.tsx";
import { useAction } from "../../../shared/api/use-action.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Checkbox, Options, SelectField } from "../../../shared/ui/field.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { stepAddress } from "../../replay/timeline/navigation.ts";
import { MeritList } from "../awards/merit-list.tsx";
import { useAwardWords } from "../awards/words.ts";
import { useRuleBook, useSeason, write } from "../seasons/season.ts";
import shared from "../seasons/seasons.module.css";
import { signed } from "../words.ts";
import type { EntryChoice } from "./entry-dialog.tsx";
import styles from "./points.module.css";
import { SeatSummary } from "./seat-summary.tsx";

interface LineProps {
  match: MatchPoints;
  line: PointsLine;
}

/** One reason for a seat's points. If the log tells of it, it leads to that step of the replay. */
function Line({ match, line }: LineProps): ReactNode {
  const t = useTranslations("seasons");
  const say = useWording();
  const { season, club } = useSeason();
  const { source, subject, column, round, target, step } = line;
  const rule = useRuleBook(season.game)?.rules.find(({ id }) => id === subject);
  const award = awards.find((each) => each === subject);
  const entry = match.entries.find(({ id }) => id === line.entry);

  function nameOf(): string {
    if (line.name) return say(line.name);
    if (source === "rule") return rule ? say(rule.name) : "";
    if (source === "given") return t(`columns.${column}`);
    if (award) return t(`awards.${award}`);
    return source === "override"
      ? t("points.overridden", { points: signed(entry?.points ?? 0) })
      : t(`sources.${source}`);
  }

  const isInGiven = award && match.seats.some(({ seat, given }) => seat === line.seat && given);
  const about = dotted(
    source === "given" ? t("sources.given") : t(`columns.${column}`),
    isInGiven && t("points.inGiven"),
    round !== undefined && t("points.round", { round }),
    target !== undefined && t("points.target", { seat: target }),
    entry?.reason,
  );
  const content = (
    <>
      <span>
        {nameOf()}
        <small>{about}</small>
      </span>
      {step && <Play role="img" aria-label={t("points.toStep")} className={styles.play} />}
      {!isInGiven && <span className={shared.amount}>{signed(line.points)}</span>}
    </>
  );
  if (!step) return <div className={shared.row}>{content}</div>;
  return (
    <Link href={stepAddress(club, match.id, step)} className={shared.row}>
      {content}
    </Link>
  );
}

interface Props {
  match: MatchPoints;
  seat: SeatPoints;
  sheet: AwardSheet | undefined;
  /** Opened, and brought into sight. */
  chosen: boolean;
  onJudge: (choice: EntryChoice) => void;
}

function JudgeTools({ match, seat, onJudge }: Props): ReactNode {
  const t = useTranslations("seasons");
  const { season, club } = useSeason();
  const path = `/api/clubs/${club}/matches/${match.id}/seats/${seat.seat}`;
  const playFor = useAction((id: string) => write("PUT", `${path}/team`, { teamId: id || null }));
  const standIn = useAction(() => write("PUT", `${path}/stand-in`, { standIn: !seat.standIn }));
  const standInLabel = useTranslations("awards")("standIn");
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
      {!seat.given && (
        <Checkbox
          label={standInLabel}
          checked={seat.standIn}
          disabled={standIn.busy}
          onChange={() => standIn.run()}
        />
      )}
      <ErrorNotice error={standIn.error} />
      {season.teams.length > 0 && (
        <SelectField
          label={t("points.playsFor")}
          error={playFor.error?.message}
          value={seat.team?.id ?? ""}
          onChange={(event) => playFor.run(event.target.value)}
        >
          <Options of={season.teams} none={t("points.byRoster")} />
        </SelectField>
      )}
    </div>
  );
}

export function SeatRow(props: Props): ReactNode {
  const t = useTranslations("seasons");
  const { mayRun } = useSeason();
  const { worth } = useAwardWords();
  const { match, seat, sheet, chosen } = props;
  const row = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (chosen) row.current?.scrollIntoView({ block: "center" });
  }, [chosen]);
  return (
    <details ref={row} open={chosen} className={styles.seat}>
      <SeatSummary seat={seat} detail={sheet && worth(sheet, seat.seat)} />
      <div className={styles.lines}>
        {seat.lines.map((line, place) => (
          <Line key={place} match={match} line={line} />
        ))}
        {seat.lines.length === 0 && <p className={shared.hint}>{t("points.noLines")}</p>}
        {seat.note && <p className={shared.hint}>{t("points.note", { note: seat.note })}</p>}
        {sheet?.measure && (
          <div className={styles.tools}>
            <MeritList match={match.id} sheet={sheet} seat={seat.seat} />
          </div>
        )}
        {mayRun && <JudgeTools {...props} />}
      </div>
    </details>
  );
}
