import { type ReactNode, useMemo } from "react";
import type { Fact } from "../../services/games/werewolf/facts.ts";
import { seatNames } from "../seating/seat-names.ts";
import { Bulletin } from "./bulletin.tsx";
import { LargeTable } from "./large-table.tsx";
import { type Room, type ScreenProps, speechStart } from "./room.ts";
import { sceneOf } from "./scene.ts";
import { ScreenFrame } from "./screen-frame.tsx";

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
