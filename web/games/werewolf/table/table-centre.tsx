import { Moon, Sun, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { State } from "../../../../services/games/werewolf/rules/state.ts";
import { victories } from "../../../../services/games/werewolf/words/names.ts";
import { dayOrNightName } from "../../../../services/games/werewolf/words/stages.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { Half } from "../replay/timeline/frames.ts";
import styles from "./table-centre.module.css";

/** The middle of the table: which night or day it is, and at last who won. */
export function TableCentre({ frame }: { frame: Half & { state: State } }): ReactNode {
  const say = useWording();
  const winner = frame.state.ending?.winner;
  if (winner) {
    return (
      <p className={styles.centre} data-tone={winner === "other" ? "third" : winner}>
        <Trophy /> {say(victories[winner])}
      </p>
    );
  }
  return (
    <p className={styles.centre} data-tone="plain">
      {frame.round > 0 && (frame.time === "night" ? <Moon /> : <Sun />)}
      {say(dayOrNightName(frame.round, frame.time))}
    </p>
  );
}
