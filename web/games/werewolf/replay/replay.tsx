import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { dayOrNightName } from "../../../../services/games/werewolf/words/stages.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { seatNames } from "../../../features/judge/seating/seat-names.ts";
import { Controls } from "../../../features/replay/controls.tsx";
import { startFrom, startsOf } from "../../../features/replay/places.ts";
import { Playback } from "../../../features/replay/playback.tsx";
import { usePlace } from "../../../features/replay/use-place.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Caption } from "./caption.tsx";
import { FrameTable } from "./frame-table.tsx";
import { Panels } from "./panels/panels.tsx";
import { sameHalf } from "./story/frames.ts";
import { type Match, storyOf } from "./story/story.ts";
import { speechIn, stayOn } from "./story/telling.ts";

/** In characters: what fits in the caption at its usual height. */
const shortSpeech = 150;

export function Replay(props: { match: MatchReply }): ReactNode {
  const t = useTranslations("replay.controls");
  const say = useWording();
  const match = props.match as Match;
  const place = usePlace(match, storyOf);
  const { frame, story, known } = place;
  const names = seatNames(match.players, match.names);

  const controls = (
    <Controls
      place={place}
      stay={stayOn(frame, story.texts)}
      moment={say(dayOrNightName(frame.round, frame.time))}
      stretches={startsOf(known, sameHalf).map(({ index, time }) => ({ index, shade: time }))}
      stride={(direction) => startFrom(story.frames, sameHalf, frame.index, direction)}
      keys={t("keys")}
    />
  );
  return (
    <Playback
      match={match}
      place={place}
      winner={known.at(-1)?.state.ending?.winner}
      transcribed={known.some((each) => speechIn(each, story.texts).length > shortSpeech)}
      table={<FrameTable frame={frame} names={names} />}
      controls={controls}
      caption={<Caption frame={frame} story={story} names={names} />}
      panels={<Panels match={match} place={place} names={names} />}
    />
  );
}
