import type { ReactNode } from "react";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import { Notices } from "../../../features/room/play/notices.tsx";
import { Heading } from "./heading.tsx";
import type { Knowledge } from "./knowledge.ts";
import styles from "./layout.module.css";
import { Log } from "./log.tsx";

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
