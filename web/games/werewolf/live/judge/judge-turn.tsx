import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { mayBeDuel } from "../../../../../services/games/werewolf/rules/day/interruptions.ts";
import { findPrompt } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { allSeats, living } from "../../../../../services/games/werewolf/rules/seats.ts";
import { current, isNight } from "../../../../../services/games/werewolf/rules/stage.ts";
import { seatList } from "../../../../../services/games/werewolf/words/seats.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { heldArrows, LiveTable, latestArrows } from "../live-table.tsx";
import { Claims } from "../questions/claims.tsx";
import { Interruption } from "../questions/interruption.tsx";
import styles from "../questions/panel.module.css";
import { Panel } from "../questions/panel.tsx";
import { type AnswerOption, questionOf, type SeatQuestion } from "../questions/question.ts";
import { useSecretWords } from "../questions/secrets.ts";
import { useChoosing } from "../questions/use-choosing.tsx";
import { Queue, useStatus } from "../status.tsx";
import { useLiveMatch } from "../use-live-match.ts";
import { SeatPad, useActing } from "./seat-pad.tsx";

/** In milliseconds. The page moves on to the next seat, for which a double tap would answer too. */
const bounce = 250;

/** The table, and the same questions that the phones have, for any seat or several at once. */
export function JudgeTurn({ hideRoles }: { hideRoles: boolean }): ReactNode {
  const t = useTranslations("live.judge");
  const ask = useTranslations("live.ask");
  const say = useWording();
  const live = useLiveMatch();
  const { turn, promptsOf } = live;
  const known = hideRoles ? live.common : live.own;
  const { state } = known;
  const acting = useActing();
  const { signsFor } = useSecretWords();
  const status = useStatus();
  const lastGiven = useRef(0);
  const questionFor = (seat: Seat): SeatQuestion | null => {
    return questionOf(ask, seat, promptsOf(seat), isNight(state));
  };

  function give({ label }: AnswerOption): void {
    if (Date.now() - lastGiven.current < bounce) return;
    lastGiven.current = Date.now();
    for (const seat of acting.seats) {
      const choice = questionFor(seat)?.choices.find((one) => one.label === label);
      if (choice) void live.answer(seat, choice.command);
    }
    acting.choose(null);
  }

  const [first = 0, second] = acting.seats;
  const question = questionFor(first);
  const answer = second === undefined ? live.answerOf(first) : null;
  const { pick, buttons } = useChoosing({ question, subject: String(turn?.n), answer, give });

  // In the speeches, listing only those who can interrupt would be a list of the wolves.
  const now = current(state);
  const speeches = now.name === "speeches" && now.topic !== "last-words";
  const everyone = allSeats(state);
  const seats = everyone.filter((seat) => {
    return questionFor(seat) || live.answerOf(seat) || (speeches && living(state).includes(seat));
  });
  const signs = [...new Set(everyone.flatMap(signsFor))];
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
        notes={[...signs, !question && seats.length > 0 && t("tapToAct")]}
        due={question !== null}
        corner={rest}
      >
        {findPrompt(promptsOf(first), "claim") && <Claims key={first} seat={first} />}
        {buttons}
        <SeatPad seats={seats} acting={acting} />
        {speeches && first > 0 && (
          <div className={styles.buttons}>
            {findPrompt(promptsOf(first), "withdraw") && (
              <Interruption type="withdraw" seat={first} />
            )}
            {(hideRoles || findPrompt(promptsOf(first), "explode")) && (
              <Interruption type="explode" seat={first} />
            )}
            {(hideRoles ? mayBeDuel(state) : findPrompt(promptsOf(first), "duel")) && (
              <Interruption type="duel" seat={first} />
            )}
          </div>
        )}
        <Queue />
      </Panel>
    </>
  );
}
