import type { Command } from "../../../../../services/games/sanguosha/rules/commands.ts";
import type { Fact } from "../../../../../services/games/sanguosha/rules/facts.ts";
import { sanguosha } from "../../../../../services/games/sanguosha/rules/game.ts";
import type { PlayerState, State } from "../../../../../services/games/sanguosha/rules/state.ts";
import { identityNames } from "../../../../../services/games/sanguosha/words/identities.ts";
import { generalName } from "../../../../../services/games/sanguosha/words/names.ts";
import { positionName } from "../../../../../services/games/sanguosha/words/position-name.ts";
import type { RecordDescriber } from "../../../../features/replay/history/changes.ts";
import type { RecordEntry } from "../../../../features/replay/history/entries.ts";
import { framesOf } from "./frames.ts";
import { sentencesOf } from "./timeline.ts";

function cardEntries({ seat, identity, general }: PlayerState): RecordEntry[] {
  const names = [identity && identityNames[identity], general && generalName(general)];
  return names.flatMap((name): RecordEntry[] => (name ? [{ about: "card", seat, name }] : []));
}

export const describer: RecordDescriber<State, Command, Fact> = {
  game: sanguosha,
  momentName: positionName,
  entriesOf: ({ state, steps }, texts) => [
    ...state.players.flatMap(cardEntries),
    ...framesOf(steps).flatMap((frame) => {
      const when = positionName(frame.state);
      return sentencesOf(frame, texts).map((sentence): RecordEntry => {
        return { about: "play", when, sentence, quote: "" };
      });
    }),
  ],
};
