import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Anchor, Video } from "../../../services/analytics/lessons/replies.ts";
import { positionAt } from "../../../services/games/teaching/position.ts";
import { ApiError } from "../../api/error.ts";
import { useAction } from "../../api/use-action.ts";
import { Form, Input, type Typed } from "../../forms/form.tsx";
import { useWording } from "../../i18n/wording.ts";
import { frameOfStep, stepsAt } from "../../playback/places.ts";
import { StepLink } from "../../playback/step-link.tsx";
import { useRecord } from "../../studies/use-record.ts";
import { IconButton } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import type { CoachProps } from "../panel.ts";
import { makeClock, parseClock } from "./address.ts";
import { useVideo } from "./use-video.ts";
import styles from "./video.module.css";

/** Pins steps to times in the video. */
export function Anchors({ match, place, video }: CoachProps & { video: Video }): ReactNode {
  const t = useTranslations("lessons.video");
  const say = useWording();
  const { save } = useVideo();
  const { game, record } = useRecord(match);
  const [here = ""] = stepsAt(place.story, place.frame);
  const others = (step: string): Anchor[] => video.anchors.filter((each) => each.step !== step);
  const removal = useAction((step: string) => save({ ...video, anchors: others(step) }));

  async function pin(typed: Typed, form: HTMLFormElement): Promise<void> {
    const seconds = parseClock(typed("time"));
    if (seconds === null) throw new ApiError(400, "not-a-time", t("notATime"), "time");
    await save({ ...video, anchors: [...others(here), { step: here, seconds }] });
    form.reset();
  }

  function row({ step, seconds }: Anchor): ReactNode {
    const [frame, position] = [frameOfStep(place.story, step), positionAt(game, record, step)];
    if (!frame || !position) return null;
    return (
      <li key={step}>
        <StepLink place={place} index={frame.index}>
          {say(position.place)}
        </StepLink>
        <time>{makeClock(seconds)}</time>
        <IconButton icon={X} label={t("unpin")} onClick={() => removal.run(step)} />
      </li>
    );
  }

  return (
    <>
      <Form submit={t("pin")} onSubmit={pin} minor>
        <Input
          name="time"
          label={t("time")}
          hint={t(video.timed ? "timedHint" : "untimedHint")}
          placeholder="12:35"
          inputMode="decimal"
          autoComplete="off"
        />
      </Form>
      {video.anchors.length > 0 && <ol className={styles.anchors}>{video.anchors.map(row)}</ol>}
      <ErrorNotice error={removal.error} />
    </>
  );
}
