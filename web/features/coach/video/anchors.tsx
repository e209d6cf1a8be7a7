import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Video, VideoAnchor } from "../../../../services/coach/lessons/replies.ts";
import { positionAt } from "../../../../services/engine/teaching/position.ts";
import { ApiError } from "../../../shared/api/error.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { type FieldReader, Form, Input } from "../../../shared/forms/form.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { IconButton } from "../../../shared/ui/button.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { frameOfStep, stepsAt } from "../../replay/timeline/navigation.ts";
import { StepLink } from "../../replay/timeline/step-link.tsx";
import type { CoachProps } from "../panel.ts";
import { useRecord } from "../studies/finished-match.tsx";
import { makeClock, parseClock } from "./address.ts";
import { useVideo } from "./use-video.ts";
import styles from "./video.module.css";

/** Pins steps to times in the video. */
export function Anchors({ match, cursor, video }: CoachProps & { video: Video }): ReactNode {
  const t = useTranslations("lessons.video");
  const say = useWording();
  const { save } = useVideo();
  const { teaching, record } = useRecord(match);
  const [here = ""] = stepsAt(cursor.timeline, cursor.frame);
  const others = (step: string): VideoAnchor[] =>
    video.anchors.filter((each) => each.step !== step);
  const removal = useAction((step: string) => save({ ...video, anchors: others(step) }));

  async function pin(typed: FieldReader, form: HTMLFormElement): Promise<void> {
    const seconds = parseClock(typed("time"));
    if (seconds === null) throw new ApiError(400, "not-a-time", t("notATime"), "time");
    await save({ ...video, anchors: [...others(here), { step: here, seconds }] });
    form.reset();
  }

  function row({ step, seconds }: VideoAnchor): ReactNode {
    const [frame, position] = [
      frameOfStep(cursor.timeline, step),
      positionAt(teaching, record, step),
    ];
    if (!frame || !position) return null;
    return (
      <li key={step}>
        <StepLink cursor={cursor} index={frame.index}>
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
