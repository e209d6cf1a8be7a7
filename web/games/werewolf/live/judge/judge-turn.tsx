import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { findPrompt } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { active, allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import { current, isNight } from "../../../../../services/games/werewolf/rules/stage.ts";
import { seatList } from "../../../../../services/games/werewolf/words/seats.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { SpareCards } from "../../table/spare-cards.tsx";
import { heldArrows, LiveTable, latestArrows } from "../live-table.tsx";
import { Claims } from "../questions/claims.tsx";
import { Interruptions } from "../questions/interruptions.tsx";
import styles from "../questions/panel.module.css";
import { Panel } from "../questions/panel.tsx";
import type { AnswerOption } from "../questions/question.ts";
import { useChoosing } from "../questions/use-choosing.tsx";
import { useQuestionOf } from "../questions/use-question.ts";
import { Queue, useStatus } from "../status.tsx";
import { useLiveMatch } from "../use-live-match.ts";
import { useJudgeNotes } from "./notes.ts";
import { Overrule } from "./overrule.tsx";
import { SeatPad, useActing } from "./seat-pad.tsx";

/** In milliseconds. The page moves on to the next seat, for which a double tap would answer too. */
const bounce = 250;

/** The table, and the same questions that the phones have, for any seat or several at once. */
export function JudgeTurn({ hideRoles }: { hideRoles: boolean }): ReactNode {
  const t = useTranslations("live.judge");
  const say = useWording();
  const live = useLiveMatch();
  const { turn, promptsOf } = live;
  const known = hideRoles ? live.common : live.own;
  const { state } = known;
  const acting = useActing();
  const notes = useJudgeNotes();
  const status = useStatus();
  const lastGiven = useRef(0);
  const questionFor = useQuestionOf();

  /** The same choice, as this seat would give it. */
  function choiceOf(seat: Seat, choice: AnswerOption): AnswerOption | undefined {
    const asked = questionFor(seat);
    if (choice.command.type === "act") return asked ? choice : undefined;
    if (choice.seats) return asked?.table?.optionOf(choice.seats);
    return asked?.buttons.find(({ label }) => label === choice.label);
  }

  function give(choice: AnswerOption): void {
    const most = question?.table?.count.most ?? 1;
    if (most === 1 && Date.now() - lastGiven.current < bounce) return;
    lastGiven.current = Date.now();
    for (const seat of acting.seats) {
      const theirs = choiceOf(seat, choice);
      if (theirs) void live.answer(seat, theirs.command);
    }
    // One more seat may be tapped, for a skill that names up to several.
    acting.choose((choice.seats?.length ?? most) < most ? acting.seats : null);
  }

  const [first = 0, second] = acting.seats;
  const question = questionFor(first);
  const answer = second === undefined ? live.answerOf(first) : null;
  const { pick, buttons, armed } = useChoosing({
    question,
    subject: String(turn?.n),
    answer,
    give,
  });

  // In the speeches, listing only those who can interrupt would be a list of the wolves.
  const now = current(state);
  const speeches = now.name === "speeches" && now.topic !== "last-words";
  const everyone = allSeats(state);
  const seats = everyone.filter((seat) => {
    return questionFor(seat) || live.answerOf(seat) || (speeches && active(state).includes(seat));
  });
  const who = say(seatList(acting.seats));
  const rest = acting.many && acting.awaited.length > 1 && (
    <Button variant="quiet" onClick={() => acting.choose(acting.awaited)}>
      {t("rest")}
    </Button>
  );
  const held = heldArrows(live);
  const arrows = isNight(state) || held.length === 0 ? [...latestArrows(known), ...held] : held;
  return (
    <>
      <LiveTable state={state} pick={pick} arrows={arrows} />
      <Panel
        words={question ? t("asks", { who, words: question.words }) : status}
        notes={[...notes, !question && seats.length > 0 && t("tapToAct")]}
        due={question !== null}
        corner={rest}
      >
        {findPrompt(promptsOf(first), "claim") && <Claims key={first} seat={first} />}
        {buttons}
        {armed && <Overrule choice={armed} onGive={give} />}
        <SeatPad seats={seats} acting={acting} />
        {speeches && first > 0 && (
          <div className={styles.buttons}>
            <Interruptions seat={first} alike={hideRoles} />
          </div>
        )}
        <Queue />
      </Panel>
      {!hideRoles && <SpareCards state={state} />}
    </>
  );
}
