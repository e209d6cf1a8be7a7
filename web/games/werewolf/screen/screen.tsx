import { type ReactNode, useMemo } from "react";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import {
  type ScreenFeed,
  type ScreenProps,
  speechStart,
} from "../../../features/judge/screen/feed.ts";
import styles from "../../../features/judge/screen/screen.module.css";
import { ScreenFrame } from "../../../features/judge/screen/screen-frame.tsx";
import { namesAtTable } from "../../../features/judge/seating/lineup.ts";
import { MomentBand } from "../../../shared/art/moment.tsx";
import { useLiveMoment } from "../../../shared/art/use-moment.ts";
import { momentOf } from "../table/moments.ts";
import { SpareCards } from "../table/spare-cards.tsx";
import { WerewolfVictory } from "../table/victory.tsx";
import { LargeTable } from "./large-table.tsx";
import { screenModelOf } from "./model.ts";
import { NewsPanel } from "./news-panel.tsx";

export function Screen({ about, feed }: ScreenProps): ReactNode {
  const { sights } = feed as ScreenFeed<Fact>;
  const moment = useLiveMoment(sights, "television", momentOf);
  const model = useMemo(() => screenModelOf(feed as ScreenFeed<Fact>), [feed]);
  const names = namesAtTable({ ...about.header, names: about.names });
  const { state } = model;
  const won = moment?.kind === "win";
  return (
    <ScreenFrame about={about} dark={model.time === "night" || state.ending !== null}>
      {state.ending ? (
        <div className={styles.closing}>
          <WerewolfVictory main fresh={won} state={state} names={names} />
          <SpareCards state={state} />
        </div>
      ) : (
        <NewsPanel model={model} names={names} speechStart={speechStart(feed)} />
      )}
      <LargeTable model={model} names={names} />
      <MomentBand moment={won ? null : moment} names={names} />
    </ScreenFrame>
  );
}
