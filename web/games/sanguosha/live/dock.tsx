import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { generalAt } from "../../../../services/games/sanguosha/rules/abilities.ts";
import { Checkbox } from "../../../shared/ui/field.tsx";
import { AnswerButtons, WayButtons } from "./buttons.tsx";
import styles from "./dock.module.css";
import type { Draft } from "./draft.ts";
import { ConfirmGeneral } from "./generals.tsx";
import { Hand } from "./hand.tsx";
import { Hint } from "./hint.tsx";
import { OwnIdentity } from "./own-identity.tsx";
import { useSitting } from "./sitting.ts";
import { freeSkills, type Habits } from "./use-habits.ts";
import type { Play } from "./use-play.ts";
import { useWords } from "./use-words.ts";

interface Props {
  play: Play;
  /** Whose hand it shows. */
  seat: Seat | null;
  habits: Habits;
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** Goes first. */
  children?: ReactNode;
}

/** Under the thumb: the question, the hand and the buttons that answer. */
export function Dock({
  play: { state },
  seat,
  habits,
  draft,
  onChange,
  children,
}: Props): ReactNode {
  const t = useTranslations("cardPlay");
  const { judge } = useSitting();
  const words = useWords(state, seat);
  const { prompt } = habits;
  const { asking } = state;
  const player = state.players[(seat ?? 0) - 1];
  const holdsCards = player?.alive && state.round > 0;
  const skills = (holdsCards && !judge && generalAt(state, player.seat)?.skills) || [];
  const free = skills.filter(({ id }) => freeSkills.includes(id));
  const status = asking ? words.status(asking.question, asking.seats) : t("status.deal");
  const parts = prompt && { prompt, draft, words };
  const picksGeneral = prompt?.question.about === "general";
  return (
    <section aria-label={t("dock")} className={styles.dock} data-asked={prompt?.question.about}>
      {children}
      <h2 aria-live="polite">{prompt ? words.ask(prompt.question, prompt.choices[0]) : status}</h2>
      {player && !player.alive && <p className={styles.hint}>{t("dead")}</p>}
      {holdsCards && (
        <>
          <Hint prompt={prompt} draft={draft} words={words} />
          {parts && <WayButtons {...parts} onChange={onChange} />}
          <Hand state={state} player={player} prompt={prompt} draft={draft} onChange={onChange} />
        </>
      )}
      {player && (
        <div className={styles.answers}>
          {!judge && player.identity && <OwnIdentity identity={player.identity} />}
          {parts && picksGeneral && <ConfirmGeneral {...parts} />}
          {parts && !picksGeneral && <AnswerButtons {...parts} onWaive={habits.waiveTrick} />}
          {!prompt && free.length > 0 && (
            <Checkbox
              label={t("acceptFree", {
                skills: free.map(({ id }) => words.wayName({ as: id, via: null })).join(t("and")),
              })}
              checked={habits.acceptsFree}
              onChange={({ target }) => habits.setAcceptsFree(target.checked)}
            />
          )}
        </div>
      )}
    </section>
  );
}
