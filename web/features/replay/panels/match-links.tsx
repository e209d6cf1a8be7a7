import { Download, Gavel, MonitorPlay, PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isEnded } from "../../../../services/engine/history/stop.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { requestKey } from "../../../shared/address/key.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { ButtonLink, buttonClass } from "../../../shared/ui/button.tsx";
import { PointsButton } from "../../league/points/points-button.tsx";
import styles from "./lists.module.css";

export function MatchLinks({ match }: { match: MatchReply }): ReactNode {
  const t = useTranslations("replay.links");
  const path = `${useAddress().club}/matches/${match.id}`;
  const { may, over } = match;
  const ended = isEnded(match);
  const screenKey = match.view === "full" ? match.screenKey : null;
  return (
    <div className={styles.links}>
      <PointsButton offer />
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
      {over && (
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
