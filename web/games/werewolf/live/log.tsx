import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import type { SeenStep } from "../../../../services/engine/history/feed.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { dayOrNightName } from "../../../../services/games/werewolf/words/stages.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import { useRoom } from "../../../features/room/session.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { ClaimTags } from "../replay/claimed.tsx";
import { SeatLabel } from "../replay/seat-label.tsx";
import { Tally } from "../replay/tally.tsx";
import { sentencesOf, speechIn } from "../replay/timeline/frame-content.ts";
import { type Frame, factIn, sameHalf } from "../replay/timeline/frames.ts";
import { newsIn } from "../replay/timeline/summary.ts";
import { publicTimeline } from "../replay/timeline/timeline.ts";
import styles from "./log.module.css";
import { useLiveMatch } from "./use-live-match.ts";

/** A turn to speak that left neither words nor claims is no news. */
function isWorthTelling(frame: Frame): boolean {
  return newsIn(frame).some((fact) => fact.type !== "spoke" || fact.speech !== null);
}

function Entry({ frame, names }: { frame: Frame; names: SeatNames }): ReactNode {
  const t = useTranslations("replay");
  const say = useWording();
  const hidden = useTranslations("live");
  const { room, texts } = useRoom();
  const spoke = factIn(frame, "spoke");
  if (!spoke) {
    const vote = factIn(frame, "voted")?.vote;
    const news = newsIn(frame).filter(({ type }) => type !== "voted");
    const gap = factIn(frame, "whispered") ? "\n" : t("gap");
    return (
      <>
        <p className={styles.news}>{sentencesOf(news, texts).map(say).join(gap)}</p>
        {vote && vote.ballots.length > 0 && <Tally vote={vote} state={frame.state} />}
        {vote?.ballots.length === 0 && room.settings.hideBallots && (
          <p className={styles.empty}>{hidden("ballotsHidden")}</p>
        )}
      </>
    );
  }

  const speech = speechIn(frame, texts);
  return (
    <>
      <p className={styles.speaker}>
        <SeatLabel seat={spoke.seat} state={frame.state} name={names[spoke.seat]} />
        <ClaimTags frame={frame} />
      </p>
      {speech && <blockquote>{speech}</blockquote>}
    </>
  );
}

/** The latest comes first, so that it lies just under the question. */
export function Log({ sights }: { sights: readonly SeenStep<Fact>[] }): ReactNode {
  const t = useTranslations("live");
  const say = useWording();
  const { names } = useLiveMatch();
  const frames = useMemo(() => {
    return publicTimeline(sights, {}).frames.filter(isWorthTelling).reverse();
  }, [sights]);
  return (
    <section role="log" aria-label={t("log")} className={styles.log}>
      {frames.length === 0 && <p className={styles.empty}>{t("emptyLog")}</p>}
      {frames.map((frame, index) => {
        const later = frames[index - 1];
        return (
          <div key={frame.index}>
            {!(later && sameHalf(later, frame)) && (
              <h2>{say(dayOrNightName(frame.round, frame.time))}</h2>
            )}
            <Entry frame={frame} names={names} />
          </div>
        );
      })}
    </section>
  );
}
