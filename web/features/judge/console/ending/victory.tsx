import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { AwardSheet } from "../../../../../services/league/awards/replies.ts";
import { useCurrentGame } from "../../../../games/with-game.tsx";
import { Emblem } from "../../../../shared/art/emblem.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { Tag } from "../../../../shared/ui/tag.tsx";
import { LeftOutTag } from "../../../league/seasons/left-out-tag.tsx";
import { seasonName } from "../../../league/words.ts";
import styles from "./ending.module.css";

interface Props {
  winner: string;
  place: AwardSheet["place"];
  /** Undefined while the server has yet to say. */
  settled: boolean | undefined;
}

export function Victory({ winner, place, settled }: Props): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const game = useCurrentGame();
  const victory = game.victories[winner];
  const where = place && dotted(seasonName(place.season), place.stage, place.label);
  return (
    <div className={styles.victory} data-tone={game.sideTone(winner)}>
      <Emblem emblem="win" size={52} />
      <div>
        <h2 className="brush">{victory && say(victory)}</h2>
        <p>
          {settled !== undefined && (
            <>
              <span>{where ?? t("awards.noSeason")}</span>
              <LeftOutTag reason={place?.leftOut ?? null} />
              <Tag tone={settled ? "success" : "warning"}>
                {t(settled ? "seasons.status.confirmed" : "seasons.status.draft")}
              </Tag>
            </>
          )}
        </p>
      </div>
    </div>
  );
}
