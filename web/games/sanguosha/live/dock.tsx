import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { generalAt } from "../../../../services/games/sanguosha/rules/abilities.ts";
import type { Identity } from "../../../../services/games/sanguosha/rules/options.ts";
import { identityNames } from "../../../../services/games/sanguosha/words/identities.ts";
import { seatName } from "../../../../services/games/sanguosha/words/names.ts";
import { HoldToSee } from "../../../features/room/play/hold-to-see.tsx";
import { useRoom } from "../../../features/room/session.ts";
import { RoleCard } from "../../../shared/art/role-card.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Checkbox } from "../../../shared/ui/field.tsx";
import { emblemOf } from "../emblem.ts";
import type { AnswerDraft } from "./answer-draft.ts";
import { AnswerButtons, WayButtons } from "./buttons.tsx";
import styles from "./dock.module.css";
import { ConfirmGeneral } from "./generals.tsx";
import { Hand } from "./hand.tsx";
import { Hint } from "./hint.tsx";
import { useResponder } from "./responder.ts";
import { type AutoAnswers, freeSkills } from "./use-auto-answers.ts";
import type { LiveMatch } from "./use-live-match.ts";
import { useWords } from "./use-words.ts";

function OwnIdentity({ identity }: { identity: Identity }): ReactNode {
  const t = useTranslations("cardPlay");
  const say = useWording();
  return (
    <HoldToSee label={t("identity")}>
      <RoleCard
        label={t("identity")}
        role={{ emblem: emblemOf(identity), name: say(identityNames[identity]) }}
      >
        <p>{t(`goals.${identity}`)}</p>
      </RoleCard>
    </HoldToSee>
  );
}

interface Props {
  live: LiveMatch;
  /** Whose hand it shows. */
  seat: Seat | null;
  auto: AutoAnswers;
  draft: AnswerDraft;
  onChange: (draft: AnswerDraft) => void;
  /** Goes first. */
  children?: ReactNode;
}

/** Under the thumb: the question, the hand and the buttons that answer. */
export function Dock({ live: { state }, seat, auto, draft, onChange, children }: Props): ReactNode {
  const t = useTranslations("cardPlay");
  const { judge } = useResponder();
  const words = useWords(state, seat);
  const { prompt } = auto;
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
          {parts && !picksGeneral && <AnswerButtons {...parts} onWaive={auto.waiveTrick} />}
          {!prompt && free.length > 0 && (
            <Checkbox
              label={t("acceptFree", {
                skills: free.map(({ id }) => words.wayName({ as: id, via: null })).join(t("and")),
              })}
              checked={auto.acceptsFree}
              onChange={({ target }) => auto.setAcceptsFree(target.checked)}
            />
          )}
        </div>
      )}
    </section>
  );
}

interface JudgeBarProps {
  live: LiveMatch;
  acting: Seat | null;
  onChange: (seat: Seat) => void;
}

/** The seats that have yet to answer, for one of which the judge acts. */
export function JudgeBar({ live: { prompts, state }, acting, onChange }: JudgeBarProps): ReactNode {
  const t = useTranslations("cardPlay");
  const say = useWording();
  const { judge } = useRoom();
  if (!judge || prompts.length === 0) return null;
  return (
    <div className={styles.ways}>
      {t("actFor")}
      {prompts.map(({ seat }) => (
        <Button key={seat} aria-pressed={seat === acting} onClick={() => onChange(seat)}>
          {say(seatName(state, seat))}
        </Button>
      ))}
    </div>
  );
}
