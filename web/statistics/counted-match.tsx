import { Check, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CountedMatch as Match, OwnSeat } from "../../services/analytics/replies.ts";
import { boardName } from "../../services/games/werewolf/presets.ts";
import { roleName } from "../../services/games/werewolf/roles/index.ts";
import { causeNames } from "../../services/games/werewolf/words/names.ts";
import { useAddress } from "../address/address.ts";
import { Link } from "../address/link.tsx";
import { useDay } from "../i18n/day.ts";
import { useWording } from "../i18n/wording.ts";
import { ResultTag } from "../match-list/match-tags.tsx";
import { Tag } from "../ui/tag.tsx";
import styles from "./counted-matches.module.css";

function Part({ own: { seat, role, elected, out } }: { own: OwnSeat }): ReactNode {
  const t = useTranslations("statistics.part");
  const say = useWording();
  const parts = [
    t("seat", { seat, role: say(roleName(role)) }),
    elected && t("sheriff"),
    out ? t("out", { round: out.round, cause: say(causeNames[out.cause]) }) : t("survived"),
  ];
  return <p className={styles.part}>{parts.filter(Boolean).join(" · ")}</p>;
}

export function CountedMatch({ match, tallied }: { match: Match; tallied?: boolean }): ReactNode {
  const t = useTranslations("matches");
  const say = useWording();
  const day = useDay();
  const { club } = useAddress();
  const { seat: own } = match;
  const board = say(boardName(match.board));
  const facts = [
    match.playedOn ? day(match.playedOn) : t("undated"),
    match.title && board,
    match.kind !== "official" && t(`kinds.${match.kind}`),
  ];
  return (
    <li>
      <Link href={`/c/${club}/matches/${match.id}`} className={styles.match}>
        <div className={styles.words}>
          <b>{match.title ?? board}</b>
          <p>{facts.filter(Boolean).join(" · ")}</p>
          {own && <Part own={own} />}
        </div>
        {own ? (
          <Tag tone={own.won ? "success" : "plain"} icon={own.won ? Check : X}>
            {t(own.won ? "won" : "lost")}
          </Tag>
        ) : (
          <ResultTag game="werewolf" winner={match.winner} />
        )}
        {tallied && <span className={styles.tally}>{`${match.count}/${match.of}`}</span>}
      </Link>
    </li>
  );
}
