import { PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import type { Texts } from "../../../../services/engine/text.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";
import { narrate } from "../../../../services/games/sanguosha/words/narration.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import styles from "./console.module.css";
import { type RecordedStep, useSession } from "./session.ts";

/** What the judge entered, without what followed from it. */
export function narrateStep(
  step: RecordedStep | undefined,
  state: State,
  texts: Texts,
): Wording | undefined {
  const fact = step?.facts[0];
  return (fact && narrate(fact, state, texts)) ?? undefined;
}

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
