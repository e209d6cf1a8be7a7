import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { awards } from "../../../../services/league/points/constants.ts";
import type { MatchPoints, PointsLine } from "../../../../services/league/points/replies.ts";
import { Link } from "../../../shared/address/link.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { stepAddress } from "../../replay/timeline/navigation.ts";
import { useRuleBook, useSeason } from "../seasons/season.ts";
import shared from "../seasons/seasons.module.css";
import { signed } from "../words.ts";
import styles from "./points.module.css";

interface Props {
  match: MatchPoints;
  line: PointsLine;
}

/** One reason for a seat's points. If the log tells of it, it leads to that step of the replay. */
export function PointLine({ match, line }: Props): ReactNode {
  const t = useTranslations("seasons");
  const say = useWording();
  const { season, club } = useSeason();
  const { source, subject, column, round, target, step } = line;
  const rule = useRuleBook(season.game)?.rules.find(({ id }) => id === subject);
  const award = awards.find((each) => each === subject);
  const entry = match.entries.find(({ id }) => id === line.entry);

  function nameOf(): string {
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
