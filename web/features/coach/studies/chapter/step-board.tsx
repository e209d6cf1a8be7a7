import { ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import type { Video } from "../../../../../services/coach/lessons/replies.ts";
import type { Viewer } from "../../../../../services/engine/contract.ts";
import type { FullMatch } from "../../../../../services/matches/replies.ts";
import { useCurrentGame } from "../../../../games/with-game.tsx";
import { useAddress } from "../../../../shared/address/address.ts";
import { SeatingContext } from "../../../../shared/people/seating.tsx";
import { ButtonLink } from "../../../../shared/ui/button.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { stepAddress } from "../../../replay/timeline/navigation.ts";
import { pacingOf } from "../../../replay/timeline/timeline.ts";
import { useVideo } from "../../video/use-video.ts";
import { VideoLink } from "../../video/video-link.tsx";
import { FinishedMatch, useRecord } from "../finished-match.tsx";
import styles from "./chapter.module.css";

interface Props {
  match: string;
  step: string;
  viewer: Viewer;
}

function Shown({ read, step, viewer }: Props & { read: FullMatch }): ReactNode {
  const t = useTranslations("lessons.chapter");
  const { StepView } = useCurrentGame();
  const stands = useRecord(read).record.steps.some(({ id }) => id === step);
  if (!stands) return <Notice tone="warning">{t("stranded")}</Notice>;
  return (
    <SeatingContext value={read.players}>
      <StepView match={read} step={step} viewer={viewer} />
    </SeatingContext>
  );
}

export function StepBoard(props: Props): ReactNode {
  return (
    <FinishedMatch id={props.match}>{(read) => <Shown {...props} read={read} />}</FinishedMatch>
  );
}

function ToVideo(props: { match: FullMatch; step: string; video: Video }): ReactNode {
  const { teaching, record } = useRecord(props.match);
  const pacing = useMemo(() => pacingOf(record.steps, teaching.seconds), [record, teaching]);
  return <VideoLink {...props} pacing={pacing} />;
}

/** Says whose view of which match it is, and leads to the same step in the replay and the video. */
export function StepLinks({ match, step, viewer }: Props): ReactNode {
  const t = useTranslations("lessons.chapter");
  const viewers = useTranslations("replay.viewer");
  const { club } = useAddress();
  const video = useVideo(match).reply.data?.video;
  const view = typeof viewer === "number" ? t("seatView", { seat: viewer }) : viewers(viewer);
  return (
    <FinishedMatch id={match}>
      {(read) => (
        <>
          <p className={styles.hint}>{dotted(read.title, view)}</p>
          <div className={styles.buttons}>
            <ButtonLink icon={ScrollText} href={stepAddress(club, match, step, { viewer })}>
              {t("openReplay")}
            </ButtonLink>
            {video && <ToVideo match={read} step={step} video={video} />}
          </div>
        </>
      )}
    </FinishedMatch>
  );
}
