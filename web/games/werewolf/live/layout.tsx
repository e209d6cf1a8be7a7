import type { ReactNode } from "react";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { WaitScene } from "../../../../services/games/werewolf/rules/live/wait.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { dayOrNightName, stageName } from "../../../../services/games/werewolf/words/stages.ts";
import { RoomHeader } from "../../../features/room/play/header.tsx";
import { Notices } from "../../../features/room/play/notices.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { Knowledge } from "./knowledge.ts";
import styles from "./layout.module.css";
import { Log } from "./log.tsx";
import { useLiveMatch } from "./use-live-match.ts";

/** The calls of the night are public, but only the scene tells them to those who sleep. */
function titleOf(state: State, scene: WaitScene | null | undefined): Wording {
  if (scene?.type === "cards") return { zh: "确认身份", en: "Look at your card" };
  if (scene?.type === "daybreak") return stageName({ ...state, stage: { name: "daybreak" } });
  if (scene?.type !== "call") return stageName(state);
  return stageName({ ...state, stage: { name: "call", role: scene.role, part: scene.part } });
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

interface Props {
  /** What the heading and the log may tell. */
  told: Knowledge;
  /** Buttons in the header. */
  tools?: ReactNode;
  /** Stays under the thumb. */
  foot?: ReactNode;
  children: ReactNode;
}

/** The frame of every live screen: the log goes below on a phone, and beside on a wide display. */
export function Layout({ told, tools, foot, children }: Props): ReactNode {
  return (
    <div className={styles.page} data-theme={isNight(told.state) ? "dark" : undefined}>
      <div className={styles.content}>
        <Heading state={told.state}>{tools}</Heading>
        <div className={styles.columns}>
          <main>
            <Notices />
            {children}
          </main>
          <Log sights={told.sights} />
        </div>
        {foot && <footer className={styles.foot}>{foot}</footer>}
      </div>
    </div>
  );
}
