import { ChartLine } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CurveReply } from "../../../../services/coach/curves/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Progress } from "../../../shared/ui/loading.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import type { CoachProps } from "../panel.ts";
import { Chances } from "./chances.tsx";
import { Chart } from "./chart.tsx";
import styles from "./curve.module.css";
import type { CurveProps } from "./points.ts";
import { Slips, Swings } from "./turning-points.tsx";

/** In milliseconds. */
const lookAgain = { first: 400, refining: 1_500, refused: 4_000 };

function pauseAfter(curve: CurveReply | undefined): number {
  if (curve?.done) return 0;
  return curve?.slips ? lookAgain.refining : lookAgain.first;
}

function Method({ curve }: CurveProps): ReactNode {
  const t = useTranslations("curve");
  const say = useWording();
  return (
    <section>
      <h3>{t("trust")}</h3>
      <p className={styles.note}>{t("band")}</p>
      {curve.caveats.map((caveat) => (
        <p key={caveat.en} className={styles.note}>
          {say(caveat)}
        </p>
      ))}
    </section>
  );
}

function Drawn({ error, ...props }: CurveProps & { error: Error | undefined }): ReactNode {
  const t = useTranslations("curve");
  const say = useWording();
  const { none, done, playouts, planned, calibration } = props.curve;
  if (none) return <EmptyState icon={ChartLine} title={t("none")} hint={say(none)} />;
  return (
    <div className={styles.curve} data-curve={done ? "done" : "working"}>
      <Chart {...props} />
      <Chances {...props} />
      <ErrorNotice error={error} />
      {!done && (
        <Progress label={t("working", { playouts, planned })} done={playouts} total={planned} />
      )}
      <p className={styles.note}>
        {t("botPlay", { calibration: calibration ? say(calibration) : "" })}
      </p>
      <Swings {...props} />
      <Slips {...props} />
      <Method {...props} />
    </div>
  );
}

export function Curve({ match, cursor }: CoachProps): ReactNode {
  const { club } = useAddress();
  const reply = useApi<CurveReply>(`/api/clubs/${club}/matches/${match.id}/curve`, {
    refreshInterval: pauseAfter,
    dedupingInterval: lookAgain.first / 2,
    onErrorRetry(_error, _path, _settings, retry) {
      setTimeout(retry, lookAgain.refused);
    },
  });
  const game = useCurrentGame();
  return (
    <Await reply={reply}>
      {(curve) => <Drawn curve={curve} game={game} cursor={cursor} error={reply.error} />}
    </Await>
  );
}
