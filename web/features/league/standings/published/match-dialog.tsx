import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { awards } from "../../../../../services/league/points/constants.ts";
import type { PublishedMatch } from "../../../../../services/league/standings/published/replies.ts";
import { useCurrentGame } from "../../../../games/with-game.tsx";
import { setQuery, useQuery, withQuery } from "../../../../shared/address/query.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import { useDay } from "../../../../shared/i18n/day.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { Await } from "../../../../shared/ui/failure.tsx";
import styles from "../../points/points.module.css";
import { SeatSummary } from "../../points/seat-summary.tsx";
import { LeftOutTag } from "../../seasons/left-out-tag.tsx";
import { useRuleBook } from "../../seasons/season.ts";
import shared from "../../seasons/seasons.module.css";
import { signed, useMatchName } from "../../words.ts";

type Seat = PublishedMatch["seats"][number];

function Line({ line }: { line: Seat["lines"][number] }): ReactNode {
  const t = useTranslations("seasons");
  const say = useWording();
  const { source, subject, column, round, target, points } = line;
  const rule = useRuleBook(useCurrentGame().id)?.rules.find(({ id }) => id === subject);
  const award = awards.find((each) => each === subject);
  const ofRule = rule ? say(rule.name) : "";
  const about = dotted(
    t(`columns.${column}`),
    round !== undefined && t("points.round", { round }),
    target !== undefined && t("points.target", { seat: target }),
  );
  return (
    <div className={shared.row}>
      <span>
        {source === "rule" ? ofRule : t(award ? `awards.${award}` : `sources.${source}`)}
        <small>{about}</small>
      </span>
      <span className={shared.amount}>{signed(points)}</span>
    </div>
  );
}

function SeatRow({ seat, open }: { seat: Seat; open: boolean }): ReactNode {
  const t = useTranslations("seasons");
  return (
    <details open={open} className={styles.seat}>
      <SeatSummary seat={seat} />
      <div className={styles.lines}>
        {seat.lines.map((line, place) => (
          <Line key={place} line={line} />
        ))}
        {seat.lines.length === 0 && <p className={shared.hint}>{t("points.noLines")}</p>}
      </div>
    </details>
  );
}

/** A match's points under a published link: every seat, and what its points were for. */
export function MatchDialog({ id }: { id: string }): ReactNode {
  const t = useTranslations("seasons.points");
  const day = useDay();
  const matchName = useMatchName();
  const { key, seat: chosen } = useQuery(["key", "seat"]);
  const reply = useApi<PublishedMatch>(
    withQuery(`/api/standings/matches/${encodeURIComponent(id)}`, { key }),
  );
  const title = reply.data ? matchName(reply.data) : t("title");
  return (
    <Dialog title={title} onClose={() => setQuery({ match: null, seat: null })}>
      <Await reply={reply}>
        {(match) => (
          <>
            <p className={shared.hint}>
              {day(match.day)} <LeftOutTag reason={match.leftOut} />
            </p>
            <ul className={shared.list}>
              {match.seats.map((seat) => (
                <li key={seat.seat}>
                  <SeatRow seat={seat} open={seat.seat === Number(chosen)} />
                </li>
              ))}
            </ul>
          </>
        )}
      </Await>
    </Dialog>
  );
}
