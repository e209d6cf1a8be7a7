import { PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import { useWording } from "../../../shared/i18n/wording.ts";
import styles from "./console.module.css";
import { useSession } from "./session.ts";
import { narrateStep } from "./telling.ts";

/** The deaths that the judge has entered. A tap on one offers to correct it. */
export function DeathList(): ReactNode {
  const say = useWording();
  const { record, texts, open } = useSession();
  const deaths = record.steps.filter(({ command }) => command.type === "kill");
  return (
    <div className={styles.deaths}>
      <ol>
        {deaths.map((step, order) => {
          const words = narrateStep(step, record.state, texts);
          return (
            <li key={step.id}>
              <button type="button" onClick={() => open({ name: "death", step })}>
                <b>{order + 1}</b> <span>{words && say(words)}</span> <PencilLine />
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
