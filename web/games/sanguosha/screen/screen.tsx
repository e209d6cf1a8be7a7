import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import type { SeenStep } from "../../../../services/engine/history/feed.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import { positionName } from "../../../../services/games/sanguosha/words/position-name.ts";
import type { ScreenProps } from "../../../features/judge/screen/feed.ts";
import screen from "../../../features/judge/screen/screen.module.css";
import { ScreenFrame } from "../../../features/judge/screen/screen-frame.tsx";
import { namesAtTable } from "../../../features/judge/seating/lineup.ts";
import { MomentBand } from "../../../shared/art/moment.tsx";
import { useLiveMoment } from "../../../shared/art/use-moment.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { FrameTable } from "../replay/frame-table.tsx";
import { publicTimeline, sentencesOf } from "../replay/timeline/timeline.ts";
import { momentOf } from "../table/moments.ts";
import { SanguoshaVictory } from "../table/victory.tsx";
import styles from "./screen.module.css";

const linesShown = 6;

/** The table as a spectator sees it, and the latest that happened. */
export function Screen({ about, feed: { sights, texts } }: ScreenProps): ReactNode {
  const gap = useTranslations("replay")("gap");
  const say = useWording();
  const { frames } = useMemo(
    () => publicTimeline(sights as SeenStep<Fact>[], texts),
    [sights, texts],
  );
  const frame = frames.at(-1);
  const moment = useLiveMoment(sights as SeenStep<Fact>[], "television", momentOf);
  if (!frame) return null;
  const { state } = frame;
  const names = namesAtTable({ ...about.header, names: about.names });
  const won = moment?.kind === "win";

  return (
    <ScreenFrame about={about} dark={state.ending !== null}>
      {state.ending ? (
        <div className={screen.closing}>
          <SanguoshaVictory main fresh={won} state={state} names={names} />
        </div>
      ) : (
        <h1 className={styles.moment}>{say(positionName(state))}</h1>
      )}
      <div className={styles.table}>
        <FrameTable
          match={{ ...about.header, names: about.names }}
          frame={frame}
          viewer="spectator"
        />
      </div>
      {!state.ending && (
        <ol className={styles.lines}>
          {frames.slice(Math.max(1, frames.length - linesShown)).map((each) => (
            <li key={each.index}>{sentencesOf(each, texts).map(say).join(gap)}</li>
          ))}
        </ol>
      )}
      <MomentBand moment={won ? null : moment} names={names} />
    </ScreenFrame>
  );
}
