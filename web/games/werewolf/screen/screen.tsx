import { type ReactNode, useMemo } from "react";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { type Room, type ScreenProps, speechStart } from "../../../features/judge/screen/room.ts";
import { ScreenFrame } from "../../../features/judge/screen/screen-frame.tsx";
import { seatNames } from "../../../features/judge/seating/seat-names.ts";
import { Bulletin } from "./bulletin.tsx";
import { LargeTable } from "./large-table.tsx";
import { sceneOf } from "./scene.ts";

/** Werewolf's. */
export function Screen({ about, room }: ScreenProps): ReactNode {
  const scene = useMemo(() => sceneOf(room as Room<Fact>), [room]);
  const names = seatNames(about.header.players, about.names);
  return (
    <ScreenFrame about={about} dark={scene.time === "night"}>
      <Bulletin scene={scene} names={names} speechStart={speechStart(room)} />
      <LargeTable scene={scene} names={names} />
    </ScreenFrame>
  );
}
