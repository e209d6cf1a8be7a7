import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { positionName } from "../../../../services/games/sanguosha/words/position-name.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { useCoachPanel } from "../../../features/coach/area.tsx";
import { Controls } from "../../../features/replay/controls.tsx";
import { useHistoryPanel } from "../../../features/replay/history.tsx";
import { type Direction, startFrom, startsOf } from "../../../features/replay/places.ts";
import { Playback } from "../../../features/replay/playback.tsx";
import type { Stretch } from "../../../features/replay/slider.tsx";
import { Tabs } from "../../../features/replay/tabs.tsx";
import { type Place, usePlace } from "../../../features/replay/use-place.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { About } from "./about.tsx";
import { Caption } from "./caption.tsx";
import { clerk } from "./clerk.ts";
import { FrameTable } from "./frame-table.tsx";
import { type Frame, sameRound, sameTurn } from "./frames.ts";
import { HpChart } from "./hp-chart.tsx";
import { Log } from "./log.tsx";
import { type Match, stayOn, storyOf } from "./story.ts";
import { Strides } from "./strides.tsx";

function TurnControls({ place }: { place: Place<Frame> }): ReactNode {
  const t = useTranslations("sanguoshaReplay");
  const say = useWording();
  const { frame, story, known } = place;
  const { physical } = frame.state;
  const stride = (way: Direction): number => startFrom(story.frames, sameTurn, frame.index, way);
  const leap = (way: Direction): number => startFrom(story.frames, sameRound, frame.index, way);
  const stretches = startsOf(known, sameRound).map(({ index, state }): Stretch => {
    return { index, shade: state.round % 2 === 1 ? "odd" : "even" };
  });
  return (
    <Controls
      place={place}
      stay={stayOn(frame)}
      moment={say(positionName(frame.state))}
      stretches={stretches}
      stride={stride}
      leap={physical ? undefined : leap}
      keys={t(physical ? "physicalKeys" : "keys")}
    >
      {!physical && <Strides place={place} stride={stride} leap={leap} />}
    </Controls>
  );
}

export function Replay(props: { match: MatchReply }): ReactNode {
  const t = useTranslations();
  const match = props.match as Match;
  const place = usePlace(match, storyOf);
  const { frame, story, known } = place;
  const { state } = frame;
  const latest = (known.at(-1) ?? frame).state;

  const panels = [
    {
      id: "log",
      name: t(state.physical ? "sanguoshaReplay.deaths" : "sanguoshaReplay.log"),
      content: <Log place={place} />,
    },
    {
      id: "hp",
      name: t("sanguoshaReplay.hp.title"),
      content: !state.physical && <HpChart place={place} />,
    },
    useCoachPanel(match, place),
    useHistoryPanel(clerk, match, story),
    {
      id: "about",
      name: t("replay.panels.about"),
      content: <About match={match} state={latest} />,
    },
  ];
  return (
    <Playback
      match={match}
      place={place}
      winner={latest.ending?.winner}
      restless={!state.physical}
      table={<FrameTable match={match} frame={frame} viewer={place.viewer} />}
      controls={<TurnControls place={place} />}
      caption={<Caption frame={frame} story={story} />}
      panels={<Tabs panels={panels} />}
    />
  );
}
