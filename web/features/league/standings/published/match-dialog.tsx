import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { awards } from "../../../../../services/league/points/constants.ts";
import type { PublishedMatch } from "../../../../../services/league/standings/published/replies.ts";
import { useCurrentGame } from "../../../../games/with-game.tsx";
import { setQuery, useQuery, withQuery } from "../../../../shared/address/query.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import { useDay } from "../../../../shared/i18n/day.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Face } from "../../../../shared/people/portrait.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { Await } from "../../../../shared/ui/failure.tsx";
import { Seal } from "../../../../shared/ui/honours.tsx";
import styles from "../../points/points.module.css";
import { useOutcomeName } from "../../points/status.tsx";
import { LeftOutTag } from "../../seasons/left-out-tag.tsx";
import { useRuleBook } from "../../seasons/season.ts";
import shared from "../../seasons/seasons.module.css";
import { amount, signed, useMatchName } from "../../words.ts";

type Seat = PublishedMatch["seats"][number];

const seals = { mvp: "first", svp: "second", scapegoat: "blame" } as const;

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
  const outcomeName = useOutcomeName();
  return (
    <details open={open} className={styles.seat}>
      <summary className={shared.row}>
        <span className={styles.number}>{seat.seat}</span>
        {seat.player && <Face player={seat.player} size={32} />}
        <span>
          <b>{seat.player?.name ?? t("points.unnamed")}</b>
          <small>{dotted(seat.team?.name, outcomeName(seat))}</small>
        </span>
        {seat.awards.map((award) => (
          <Seal key={award} kind={seals[award]}>
            {t(`awards.${award}`)}
          </Seal>
        ))}
        <span className={shared.amount}>{amount(seat.points)}</span>
        <ChevronDown />
      </summary>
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
