import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { WithGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { MatchPoints } from "../../league/points/match-points.tsx";
import { ShareMatch } from "../../replay/share/share-match.tsx";
import styles from "./paper.module.css";

/** What was saved, with its points to confirm. The children lead on. */
export function Saved({ match, children }: { match: string; children: ReactNode }): ReactNode {
  const t = useTranslations("paper");
  const { club } = useAddress();
  const reply = useApi<MatchReply>(`/api/clubs/${club}/matches/${match}`);
  return (
    <>
      <Notice tone="success">{t("saved")}</Notice>
      <div className={styles.links}>
        {children}
        <ButtonLink icon={ScrollText} href={`/c/${club}/matches/${match}`}>
          {t("toMatch")}
        </ButtonLink>
        {reply.data && (
          <WithGame game={pageGame(reply.data.game)} fallback={null}>
            <ShareMatch match={match} />
          </WithGame>
        )}
      </div>
      <Card>
        <Await reply={reply}>
          {({ game }) => (
            <WithGame game={pageGame(game)}>
              <MatchPoints match={match} />
            </WithGame>
          )}
        </Await>
      </Card>
    </>
  );
}
