import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Video } from "../../../../services/coach/lessons/replies.ts";
import { ConfirmButton } from "../../../shared/forms/confirm.tsx";
import { type FieldReader, Form, Input } from "../../../shared/forms/form.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Checkbox } from "../../../shared/ui/field.tsx";
import type { CoachProps } from "../panel.ts";
import { WithTeaching } from "../studies/finished-match.tsx";
import { linkIn } from "./address.ts";
import { Anchors } from "./anchors.tsx";
import { useVideoTimes } from "./times.ts";
import { useVideo } from "./use-video.ts";
import styles from "./video.module.css";

function LinkForm({ match, cursor, video }: CoachProps & { video: Video | null }): ReactNode {
  const t = useTranslations("lessons.video");
  const { save } = useVideo();
  const { hasClock } = useVideoTimes(match, cursor.timeline);
  const link = (typed: FieldReader): Promise<void> => {
    const timed = typed("timed") !== "";
    return save({ url: linkIn(typed("url")), timed, anchors: video?.anchors ?? [] });
  };
  return (
    <Form submit={t("save")} onSubmit={link} done={t("saved")} minor={video !== null}>
      <Input
        name="url"
        label={t("link")}
        hint={t("linkHint")}
        defaultValue={video?.url}
        inputMode="url"
        autoComplete="off"
      />
      {hasClock && (
        <Checkbox name="timed" label={t("timed")} defaultChecked={video?.timed ?? true} />
      )}
    </Form>
  );
}

function Linked({ video, ...props }: CoachProps & { video: Video }): ReactNode {
  const t = useTranslations("lessons.video");
  const { save } = useVideo();
  return (
    <>
      <WithTeaching>
        <Anchors {...props} video={video} />
      </WithTeaching>
      <hr />
      <LinkForm {...props} video={video} />
      <ConfirmButton
        variant="quiet"
        title={t("remove")}
        verb={t("remove")}
        onConfirm={() => save(null)}
      >
        {t("removeWarning")}
      </ConfirmButton>
    </>
  );
}

export function VideoPanel(props: CoachProps): ReactNode {
  const t = useTranslations("lessons.video");
  return (
    <div className={styles.video}>
      <Await reply={useVideo().reply}>
        {({ video, mayEdit }) => {
          if (!mayEdit) return <p>{t(video ? "howTo" : "none")}</p>;
          if (!video) return <LinkForm {...props} video={null} />;
          return <Linked {...props} video={video} />;
        }}
      </Await>
    </div>
  );
}
