import type { ReactNode } from "react";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { WaitScene } from "../../../../services/games/werewolf/rules/live/wait.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { dayOrNightName, stageName } from "../../../../services/games/werewolf/words/stages.ts";
import { RoomHeader } from "../../../features/room/play/header.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { useLiveMatch } from "./use-live-match.ts";

/** The calls of the night are public, but only the scene tells them to those who sleep. */
function titleOf(state: State, scene: WaitScene | null | undefined): Wording {
  if (scene?.type === "cards") return { zh: "确认身份", en: "Look at your card" };
  if (scene?.type === "daybreak") return stageName({ ...state, stage: { name: "daybreak" } });
  if (scene?.type !== "call") return stageName(state);
  return stageName({ ...state, stage: { name: "call", role: scene.role } });
}

export function Heading({ state, children }: { state: State; children?: ReactNode }): ReactNode {
  const say = useWording();
  const { turn } = useLiveMatch();
  const when = dayOrNightName(state.round, isNight(state) ? "night" : "day");
  return (
    <RoomHeader when={say(when)} title={say(titleOf(state, turn?.scene))}>
      {children}
    </RoomHeader>
  );
}
