import { Download, Gavel, MonitorPlay, PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { isEnded } from "../../../../services/engine/history/status.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { isPublished } from "../../../shared/address/host.ts";
import { requestKey } from "../../../shared/address/key.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { ButtonLink, buttonClass } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { namesAtTable } from "../../judge/seating/lineup.ts";
import { PointsButton } from "../../league/points/points-button.tsx";
import { useSeatPlayer } from "../seat-player.tsx";
import styles from "./lists.module.css";

/** The face and name at each seat, with a link to its player's page. Undefined for an unnamed seat. */
export function usePlayerLinks(match: MatchReply): (seat: Seat) => ReactNode {
  const playerAt = useSeatPlayer();
  const names = namesAtTable(match);
  return (seat) => playerAt(seat, names[seat]);
}

function MatchLinks({ match }: { match: MatchReply }): ReactNode {
  const t = useTranslations("replay.links");
  const path = `${useAddress().club}/matches/${match.id}`;
  const { may, over } = match;
  const ended = isEnded(match);
  const screenKey = match.view === "full" ? match.screenKey : null;
  return (
    <div className={styles.links}>
      <PointsButton />
      {ended && may.edit && (
        <ButtonLink icon={PencilLine} href={`/c/${path}/judge`}>
          {t("correct")}
        </ButtonLink>
      )}
      {!ended && may.takeOver && (
        <ButtonLink icon={Gavel} href={`/c/${path}/judge`}>
          {t("takeOver")}
        </ButtonLink>
      )}
      {!ended && (
        <ButtonLink
          icon={MonitorPlay}
          target="_blank"
          href={withQuery(`/c/${path}/screen`, { key: screenKey })}
        >
          {t("screen")}
        </ButtonLink>
      )}
      {over && !isPublished && (
        <a
          className={buttonClass()}
          href={withQuery(`/api/clubs/${path}/sheet`, { key: requestKey() })}
          download
        >
          <Download /> {t("sheet")}
        </a>
      )}
    </div>
  );
}

interface Props {
  match: MatchReply;
  cards: readonly string[];
  /** Those that differ from the defaults. */
  rules: readonly string[];
  /** The list of the players. */
  children: ReactNode;
}

/** Who played, under which rules, and where to go from here. */
export function AboutMatch({ match, cards, rules, children }: Props): ReactNode {
  const t = useTranslations("replay.about");
  const list = useTranslations("matches");
  const day = useDay();
  const judge = match.judge?.name ?? list("noJudge");
  const facts = {
    title: match.title,
    date: match.playedOn && day(match.playedOn),
    kind: dotted(list(`kinds.${match.kind}`), match.restored && list("restored")),
    judge: !isPublished && (match.judgeIsImporter ? list("judgeUnknown", { name: judge }) : judge),
    cards: cards.join(list("comma")),
    rules: rules.join("\n") || t("usualRules"),
    hash: match.view === "full" && match.hash && <code className={styles.hash}>{match.hash}</code>,
  };
  const stated = (Object.keys(facts) as (keyof typeof facts)[]).filter((name) => facts[name]);

  return (
    <>
      <MatchLinks match={match} />
      {children}
      <dl className={styles.facts}>
        {stated.map((name) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>{facts[name]}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
