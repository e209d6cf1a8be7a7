import { ListVideo, ScanSearch, ThumbsUp, Wrench } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { writeEstimate } from "../../../../../services/engine/percent.ts";
import type { PlayerFinding } from "../../../../../services/statistics/findings/replies.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { type Query, withQuery } from "../../../../shared/address/query.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { ButtonLink, buttonClass } from "../../../../shared/ui/button.tsx";
import { Card } from "../../../../shared/ui/page.tsx";
import { Tag } from "../../../../shared/ui/tag.tsx";
import { nameOf } from "../../figure.ts";
import { FigureLink } from "../../figure-link.tsx";
import { useGameFigures } from "../../game.ts";
import { RateText } from "../../rate-text.tsx";
import shared from "../../statistics.module.css";
import styles from "../player-page.module.css";

const looks = {
  better: { tone: "success", icon: ThumbsUp },
  worse: { tone: "warning", icon: Wrench },
} as const;

/** One thing that the player does better or worse, with the ways to see it happen. */
export function FindingCard({
  finding,
  filter,
}: {
  finding: PlayerFinding;
  filter: Query;
}): ReactNode {
  const t = useTranslations("people.findings");
  const say = useWording();
  const game = useGameFigures();
  const { club } = useAddress();
  const { measure, rate, verdict, expected } = finding;
  if (expected === null || (verdict !== "better" && verdict !== "worse")) return null;
  const theirs = writeEstimate({ rate: expected, low: 0, high: 0 }, rate.average).value;
  const search = game.momentsOf(measure, verdict);
  return (
    <Card
      title={say(nameOf(game, rate, "measure"))}
      actions={<Tag {...looks[verdict]}>{t(verdict)}</Tag>}
      className={shared.card}
    >
      <RateText rate={rate} look="large" />
      <p>{t("others", { rate: theirs })}</p>
      <div className={styles.ways}>
        {search && (
          <ButtonLink
            icon={ScanSearch}
            href={withQuery(`/c/${club}/moments`, { ...filter, game: game.id, ...search })}
          >
            {t("moments")}
          </ButtonLink>
        )}
        <FigureLink rate={rate} className={buttonClass()}>
          <ListVideo />
          {t("matches", { matches: rate.matches })}
        </FigureLink>
      </div>
    </Card>
  );
}
