import { type ReactNode, useMemo } from "react";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import {
  type ScreenFeed,
  type ScreenProps,
  speechStart,
} from "../../../features/judge/screen/feed.ts";
import { ScreenFrame } from "../../../features/judge/screen/screen-frame.tsx";
import { seatNames } from "../../../features/judge/seating/lineup.ts";
import { LargeTable } from "./large-table.tsx";
import { screenModelOf } from "./model.ts";
import { NewsPanel } from "./news-panel.tsx";

export function Screen({ about, feed }: ScreenProps): ReactNode {
  const model = useMemo(() => screenModelOf(feed as ScreenFeed<Fact>), [feed]);
  const names = seatNames(about.header.players, about.names);
  return (
    <ScreenFrame about={about} dark={model.time === "night"}>
      <NewsPanel model={model} names={names} speechStart={speechStart(feed)} />
      <LargeTable model={model} names={names} />
    </ScreenFrame>
  );
}
