import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { capitalised } from "../../../../services/engine/wording.ts";
import type { AwardSheet } from "../../../../services/league/awards/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { stepAddress } from "../../replay/timeline/navigation.ts";
import { signed } from "../words.ts";
import styles from "./seats.module.css";
import { useAwardWords } from "./words.ts";

interface Props {
  match: string;
  sheet: AwardSheet;
  seat: number;
}

/** What one seat's merit is made of. Each line leads to its step of the replay. */
export function MeritList({ match, sheet, seat }: Props): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const { club } = useAddress();
  const total = useAwardWords().worth(sheet, seat);
  const merits = sheet.merits.filter((merit) => merit.seat === seat);
  const bar = sheet.seats.find((each) => each.seat === seat)?.bar;
  return (
    <div className={styles.merits}>
      {total && <b>{total}</b>}
      {merits.map(({ reason, worth, step, round }, place) => {
        const content = (
          <>
            <span>
              {say(capitalised(reason))}{" "}
              {round !== undefined && <small>{t("seasons.points.round", { round })}</small>}
            </span>
            {step && <Play role="img" aria-label={t("seasons.points.toStep")} />}
            <b>{signed(worth)}</b>
          </>
        );
        if (!step) return <div key={place}>{content}</div>;
        return (
          <Link key={place} href={stepAddress(club, match, step)}>
            {content}
          </Link>
        );
      })}
      {merits.length === 0 && <small>{t("awards.noMerits")}</small>}
      {bar && <small>{t(`awards.bars.${bar}`)}</small>}
    </div>
  );
}
