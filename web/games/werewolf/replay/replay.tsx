import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { dayOrNightName } from "../../../../services/games/werewolf/words/stages.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { useCoachPanel } from "../../../features/coach/area.tsx";
import { curvePanel } from "../../../features/coach/panel.ts";
import { namesAtTable } from "../../../features/judge/seating/lineup.ts";
import { Controls } from "../../../features/replay/controls/controls.tsx";
import { useHistoryPanel } from "../../../features/replay/history/history.tsx";
import { Tabs } from "../../../features/replay/panels/tabs.tsx";
import { ReplayLayout } from "../../../features/replay/replay-layout.tsx";
import { StepMoment } from "../../../features/replay/step-moment.tsx";
import { startFrom, startsOf } from "../../../features/replay/timeline/navigation.ts";
import { useCursor } from "../../../features/replay/timeline/use-cursor.ts";
import { withMessages } from "../../../shared/i18n/with-messages.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { lazily } from "../../../shared/ui/lazy.ts";
import { onDemand } from "../../../shared/ui/on-demand.tsx";
import { claimsPanel, oddsPanel } from "../coach/panels.ts";
import { momentOf } from "../table/moments.ts";
import { WerewolfVictory } from "../table/victory.tsx";
import { Caption } from "./caption.tsx";
import { FrameTable } from "./frame-table.tsx";
import { BallotGrid } from "./panels/ballot-grid.tsx";
import { Claims } from "./panels/claims.tsx";
import type { PanelProps } from "./panels/panel.ts";
import { Summary } from "./panels/round-list.tsx";
import { autoplayDelay, speechIn } from "./timeline/frame-content.ts";
import { sameHalf } from "./timeline/frames.ts";
import { type ReplayMatch, timelineOf } from "./timeline/timeline.ts";

const describer = lazily(async () => (await import("./timeline/describer.ts")).describer);
const About = onDemand(async () =>
  withMessages((await import("./panels/about.tsx")).About, "league"),
);

/** In characters: what fits in the caption at its usual height. */
const shortSpeech = 150;

function Panels(props: PanelProps): ReactNode {
  const t = useTranslations("replay.panels");
  const { timeline, known } = props.cursor;
  const claimed = known.at(-1)?.state.claims.length ?? 0;
  const panels = [
    { id: "rounds", name: t("rounds"), content: <Summary {...props} /> },
    { id: "ballots", name: t("ballots"), content: <BallotGrid {...props} /> },
    { id: "claims", name: t("claims"), content: claimed > 0 && <Claims {...props} /> },
    useCoachPanel(props.match, props.cursor, [oddsPanel, curvePanel, claimsPanel]),
    useHistoryPanel(describer, props.match, timeline),
    { id: "about", name: t("about"), content: <About {...props} /> },
  ];
  return <Tabs panels={panels} />;
}

export function Replay(props: { match: MatchReply }): ReactNode {
  const t = useTranslations("replay.controls");
  const say = useWording();
  const match = props.match as ReplayMatch;
  const cursor = useCursor(match, timelineOf);
  const { frame, timeline, known } = cursor;
  const names = namesAtTable(match);

  const controls = (
    <Controls
      cursor={cursor}
      delay={autoplayDelay(frame, timeline.texts)}
      moment={say(dayOrNightName(frame.round, frame.time))}
      bands={startsOf(known, sameHalf).map(({ index, time }) => ({ index, shade: time }))}
      jump={(direction) => startFrom(timeline.frames, sameHalf, frame.index, direction)}
      keys={t("keys")}
    />
  );
  return (
    <ReplayLayout
      match={match}
      cursor={cursor}
      winner={known.at(-1)?.state.ending?.winner}
      transcribed={known.some((each) => speechIn(each, timeline.texts).length > shortSpeech)}
      table={<FrameTable frame={frame} names={names} />}
      moment={
        <StepMoment
          key={cursor.viewer}
          step={frame.index}
          moment={momentOf(frame.facts)}
          names={names}
        />
      }
      victory={frame.state.ending && <WerewolfVictory state={frame.state} names={names} />}
      controls={controls}
      caption={<Caption frame={frame} timeline={timeline} names={names} />}
      panels={<Panels match={match} cursor={cursor} names={names} />}
    />
  );
}
