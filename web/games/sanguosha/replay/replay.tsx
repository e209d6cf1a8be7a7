import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { positionName } from "../../../../services/games/sanguosha/words/position-name.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { useCoachPanel } from "../../../features/coach/area.tsx";
import { namesAtTable } from "../../../features/judge/seating/lineup.ts";
import { Controls } from "../../../features/replay/controls/controls.tsx";
import type { SliderBand } from "../../../features/replay/controls/slider.tsx";
import type { Jumps } from "../../../features/replay/controls/use-keys.ts";
import { useHistoryPanel } from "../../../features/replay/history/history.tsx";
import { Tabs } from "../../../features/replay/panels/tabs.tsx";
import { ReplayLayout } from "../../../features/replay/replay-layout.tsx";
import { StepMoment } from "../../../features/replay/step-moment.tsx";
import {
  type StepDirection,
  startFrom,
  startsOf,
} from "../../../features/replay/timeline/navigation.ts";
import { type Cursor, useCursor } from "../../../features/replay/timeline/use-cursor.ts";
import { withMessages } from "../../../shared/i18n/with-messages.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { lazily } from "../../../shared/ui/lazy.ts";
import { onDemand } from "../../../shared/ui/on-demand.tsx";
import { momentOf } from "../table/moments.ts";
import { SanguoshaVictory } from "../table/victory.tsx";
import { Caption } from "./caption.tsx";
import { FrameTable } from "./frame-table.tsx";
import styles from "./jump-buttons.module.css";
import { HpChart } from "./panels/hp-chart.tsx";
import { Log } from "./panels/log.tsx";
import { type Frame, sameRound, sameTurn } from "./timeline/frames.ts";
import { autoplayDelay, type ReplayMatch, timelineOf } from "./timeline/timeline.ts";

const About = onDemand(async () =>
  withMessages((await import("./panels/about.tsx")).About, "league"),
);

const describer = lazily(async () => (await import("./timeline/describer.ts")).describer);

/** By turns and by rounds, for a device without keys. */
function JumpButtons({ cursor, jump, longJump }: Required<Jumps> & { cursor: Cursor }): ReactNode {
  const t = useTranslations("sanguoshaReplay.strides");
  const moves = { turn: jump, round: longJump };

  function button(by: "turn" | "round", direction: StepDirection, icon: ReactNode): ReactNode {
    const back = direction < 0;
    return (
      <Button
        variant="quiet"
        disabled={back ? cursor.frame.index === 0 : cursor.atEnd}
        onClick={() => cursor.goTo(moves[by](direction))}
      >
        {back && icon}
        <span aria-hidden>{t(`${by}.name`)}</span>
        <span className="visually-hidden">{t(`${by}.${back ? "back" : "on"}`)}</span>
        {!back && icon}
      </Button>
    );
  }

  return (
    <div className={styles.jumps}>
      {button("round", -1, <ChevronsLeft />)}
      {button("turn", -1, <ChevronLeft />)}
      {button("turn", 1, <ChevronRight />)}
      {button("round", 1, <ChevronsRight />)}
    </div>
  );
}

function TurnControls({ cursor }: { cursor: Cursor<Frame> }): ReactNode {
  const t = useTranslations("sanguoshaReplay");
  const say = useWording();
  const { frame, timeline, known } = cursor;
  const { physical } = frame.state;
  const jump = (way: StepDirection): number =>
    startFrom(timeline.frames, sameTurn, frame.index, way);
  const longJump = (way: StepDirection): number =>
    startFrom(timeline.frames, sameRound, frame.index, way);
  const bands = startsOf(known, sameRound).map(({ index, state }): SliderBand => {
    return { index, shade: state.round % 2 === 1 ? "odd" : "even" };
  });
  return (
    <Controls
      cursor={cursor}
      delay={autoplayDelay(frame)}
      moment={say(positionName(frame.state))}
      bands={bands}
      jump={jump}
      longJump={physical ? undefined : longJump}
      keys={t(physical ? "physicalKeys" : "keys")}
    >
      {!physical && <JumpButtons cursor={cursor} jump={jump} longJump={longJump} />}
    </Controls>
  );
}

export function Replay(props: { match: MatchReply }): ReactNode {
  const t = useTranslations();
  const match = props.match as ReplayMatch;
  const cursor = useCursor(match, timelineOf);
  const { frame, timeline, known } = cursor;
  const { state } = frame;
  const names = namesAtTable(match);
  const latest = (known.at(-1) ?? frame).state;

  const panels = [
    {
      id: "log",
      name: t(state.physical ? "sanguoshaReplay.deaths" : "sanguoshaReplay.log"),
      content: <Log cursor={cursor} />,
    },
    {
      id: "hp",
      name: t("sanguoshaReplay.hp.title"),
      content: !state.physical && <HpChart cursor={cursor} />,
    },
    useCoachPanel(match, cursor),
    useHistoryPanel(describer, match, timeline),
    {
      id: "about",
      name: t("replay.panels.about"),
      content: <About match={match} state={latest} />,
    },
  ];
  return (
    <ReplayLayout
      match={match}
      cursor={cursor}
      winner={latest.ending?.winner}
      variableHeight={!state.physical}
      table={<FrameTable match={match} frame={frame} viewer={cursor.viewer} />}
      moment={
        <StepMoment
          key={cursor.viewer}
          step={frame.index}
          moment={momentOf(frame.facts)}
          names={names}
        />
      }
      victory={state.ending && <SanguoshaVictory state={state} names={names} />}
      controls={<TurnControls cursor={cursor} />}
      caption={<Caption frame={frame} timeline={timeline} />}
      panels={<Tabs panels={panels} />}
    />
  );
}
