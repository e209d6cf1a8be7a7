import { Check, CloudOff, Share2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Appraisal } from "../../../../../services/engine/awards/appraisal.ts";
import type { Result } from "../../../../../services/engine/contract.ts";
import { useCurrentGame } from "../../../../games/with-game.tsx";
import { useAddress } from "../../../../shared/address/address.ts";
import { Banner } from "../../../../shared/ui/banner.tsx";
import { Button, ButtonLink } from "../../../../shared/ui/button.tsx";
import { ErrorNotice, Notice } from "../../../../shared/ui/notice.tsx";
import { AwardCards } from "../../../league/awards/award-cards.tsx";
import { AwardPicker } from "../../../league/awards/award-picker.tsx";
import { SeatGrid } from "../../../league/awards/seat-grid.tsx";
import { useJudging } from "../../../league/awards/use-judging.ts";
import { BackToDay } from "../../../league/match-days/back-to-day.tsx";
import { PointsDialog } from "../../../league/points/points-dialog.tsx";
import { MatchShareDialog } from "../../../replay/share/match-share-dialog.tsx";
import { Secret } from "../hide-roles.tsx";
import { useJudge } from "../judge.ts";
import screen from "../question.module.css";
import styles from "./ending.module.css";
import { useEndSheet } from "./use-end-sheet.ts";
import { Victory } from "./victory.tsx";

interface Props {
  result: Result;
  /** From a game with a measure of its own, so that the proposals need no connection. */
  appraisal?: Appraisal;
  /** The last words to say. */
  above?: ReactNode;
  /** Below the seats. */
  below?: ReactNode;
  /** The game's lesser buttons. */
  tools?: ReactNode;
  back: ReactNode;
}

type Opened = { name: "share" } | { name: "points"; seat?: number };

/** The last screen of any game's console: the win, the awards to confirm, and the way to share them. */
export function MatchEnd({ result, appraisal, above, below, tools, back }: Props): ReactNode {
  const t = useTranslations("awards");
  const game = useCurrentGame();
  const { club, match } = useAddress();
  const { record, offline, hideRoles, sent: isSent } = useJudge();
  const [opened, open] = useState<Opened | null>(null);
  const { sheet, current, error } = useEndSheet(result, appraisal);
  const judging = useJudging(match, sheet, () => open({ name: "share" }));
  const isVoid = record.kind === "void";
  const isClosed = sheet.place?.season.closed ?? false;
  const isDone = isVoid || (current && (judging.settled || isClosed));
  const showPoints = (seat?: number): void => open({ name: "points", seat });

  const onward = (
    <BackToDay primary={isDone}>
      <ButtonLink variant={isDone ? "primary" : "plain"} href={`/c/${club}/new?game=${game.id}`}>
        {t("next")}
      </ButtonLink>
    </BackToDay>
  );
  const confirm = (
    <Button
      variant="primary"
      icon={offline ? CloudOff : Check}
      disabled={!current || offline || hideRoles}
      busy={judging.confirm.busy}
      onClick={() => judging.confirm.run()}
    >
      {t(offline ? "confirmLater" : "confirmAndShare")}
    </Button>
  );
  return (
    <div className={screen.screen}>
      <div className={screen.scroller}>
        <div className={styles.ending}>
          {above && <div className={styles.words}>{above}</div>}
          {offline && !isSent && <Notice tone="warning">{t("offline")}</Notice>}
          {sheet.status === "outdated" && !isClosed && (
            <Notice tone="warning">{t("outdated")}</Notice>
          )}
          <Banner className={styles.banner}>
            <Victory
              winner={result.winner}
              place={sheet.place}
              settled={current ? judging.settled : undefined}
            />
            {(current || appraisal) && !hideRoles && !isVoid && (
              <AwardCards sheet={sheet} judging={isClosed ? undefined : judging} />
            )}
          </Banner>
          <Secret>
            <SeatGrid
              match={match}
              sheet={sheet}
              picks={judging.picks}
              onPoints={sheet.place ? showPoints : undefined}
            />
          </Secret>
          {below}
          <div className={screen.tools}>
            {tools}
            {current && (
              <Button onClick={() => showPoints()}>
                {t(sheet.place ? "points" : "addToSeason")}
              </Button>
            )}
            {isSent && <ButtonLink href={`/c/${club}/matches/${match}`}>{t("replay")}</ButtonLink>}
          </div>
        </div>
      </div>
      <ErrorNotice error={judging.confirm.error ?? error ?? null} />
      <div className={screen.foot}>
        {back}
        <div className={screen.actions}>
          {isDone && (
            <Button icon={Share2} onClick={() => open({ name: "share" })}>
              {t("share")}
            </Button>
          )}
          {!offline && onward}
          {!isDone && confirm}
        </div>
      </div>
      <AwardPicker sheet={sheet} judging={judging} />
      {opened?.name === "share" && <MatchShareDialog match={match} onClose={() => open(null)} />}
      {opened?.name === "points" && (
        <PointsDialog match={match} seat={opened.seat} withoutAwards onClose={() => open(null)} />
      )}
    </div>
  );
}
