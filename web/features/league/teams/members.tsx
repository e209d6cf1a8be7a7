import { useTranslations } from "next-intl";
import type { CSSProperties, ReactNode } from "react";
import { percent } from "../../../../services/engine/percent.ts";
import type { TeamMember, TeamProfile } from "../../../../services/league/profiles/replies.ts";
import { PlayerName } from "../../../shared/people/names.tsx";
import { usePortraits } from "../../../shared/people/portraits.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { Meter } from "../../statistics/meter.tsx";
import { amount, signed } from "../words.ts";
import styles from "./teams.module.css";

/** The roster, with each player's share of the points. */
export function Members({ profile }: { profile: TeamProfile }): ReactNode {
  const t = useTranslations("career");
  const { team, members, penalties, matches } = profile;
  const style = { "--tone": usePortraits().colourOf(team) } as CSSProperties;

  function row({ player, status, played, won, mvp, points, share }: TeamMember): ReactNode {
    const record = dotted(t("record", { won, played }), mvp > 0 && `${t("awards.mvp")} ×${mvp}`);
    return (
      <li key={player.id} className={styles.member}>
        <span className={styles.who}>
          <PlayerName player={player} size={44} />
          {status !== "signed" && <Tag>{t(`team.${status}`)}</Tag>}
        </span>
        <small className={styles.record}>{played > 0 ? record : t("team.unplayed")}</small>
        {played > 0 && (
          <>
            <b>{amount(points)}</b>
            <small className={styles.share}>{t("team.share", { share: percent(share) })}</small>
            <Meter part={share} />
          </>
        )}
      </li>
    );
  }

  return (
    <Card title={t("team.members")} subtitle={matches > 0 && t("team.shares")}>
      {members.length === 0 && <p className={styles.hint}>{t("team.nobody")}</p>}
      <ul className={styles.list} style={style}>
        {members.map(row)}
      </ul>
      {penalties !== 0 && (
        <p className={styles.hint}>{t("team.penalties", { points: signed(penalties) })}</p>
      )}
    </Card>
  );
}
