import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Career } from "../../../../services/league/profiles/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { signed } from "../../league/words.ts";
import styles from "./career.module.css";

/** The latest results, each a link to its match. */
export function RecentForm({ form }: Pick<Career, "form">): ReactNode {
  const t = useTranslations("career");
  const { club } = useAddress();
  const game = useCurrentGame();
  const say = useWording();
  const day = useDay();
  if (form.length === 0) return null;

  function result({ match, role, outcome, points, awards }: Career["form"][number]): ReactNode {
    const label = dotted(
      day(match.day),
      role && say(game.roleName(role)),
      t(`outcomes.${outcome}`),
      points !== null && signed(points),
      ...awards.map((award) => t(`awards.${award}`)),
    );
    const honour = awards.find((award) => award !== "scapegoat");
    return (
      <li key={match.id} data-outcome={outcome}>
        <Link href={`/c/${club}/matches/${match.id}`} title={label}>
          <span className="visually-hidden">{label}</span>
          <span className={styles.result} aria-hidden>
            <Emblem emblem={role ? game.emblemOf(role) : "custom"} size={20} />
            <b data-award={honour}>{honour ? t(`awards.${honour}`) : t(`marks.${outcome}`)}</b>
          </span>
        </Link>
      </li>
    );
  }

  return (
    <div className={styles.part}>
      <h2>{t("form")}</h2>
      <ol className={styles.form}>{form.map(result)}</ol>
    </div>
  );
}

export function BestRoles({ roles }: Pick<Career, "roles">): ReactNode {
  const t = useTranslations("career");
  const game = useCurrentGame();
  const say = useWording();
  if (roles.length === 0) return null;
  return (
    <div className={styles.part}>
      <h2>{t("roles")}</h2>
      <ul className={styles.roles}>
        {roles.map(({ role, won, played }) => (
          <li key={role}>
            <Emblem emblem={game.emblemOf(role)} size={32} />
            <b>{say(game.roleName(role))}</b> <small>{t("record", { won, played })}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
