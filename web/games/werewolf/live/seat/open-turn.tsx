import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { textLimits } from "../../../../../services/engine/text.ts";
import { speakers } from "../../../../../services/games/werewolf/rules/day/speaking-order.ts";
import { isSilenced } from "../../../../../services/games/werewolf/rules/day/speeches.ts";
import { findPrompt } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { deathOf, isBarred } from "../../../../../services/games/werewolf/rules/seats.ts";
import { current } from "../../../../../services/games/werewolf/rules/stage.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import {
  Composer,
  type ComposerText,
  useComposerText,
} from "../../../../features/room/play/composer.tsx";
import { useRoom } from "../../../../features/room/session.ts";
import { LiveTable, latestArrows } from "../live-table.tsx";
import { Claims } from "../questions/claims.tsx";
import { Panel } from "../questions/panel.tsx";
import { useChoosing } from "../questions/use-choosing.tsx";
import { useQuestionOf } from "../questions/use-question.ts";
import { Queue, useStatus } from "../status.tsx";
import { useLiveMatch } from "../use-live-match.ts";

/** In milliseconds before the end: once with time for a slow network, and once for the last words. */
const lastCalls = [2_000, 400];

/** Words that are still in the box go out before the clock takes the floor away. */
function LastCall({ draft }: { draft: ComposerText }): ReactNode {
  const { turn, skew } = useRoom();
  const send = useEffectEvent(draft.send);
  const until = turn?.clock?.until;
  useEffect(() => {
    if (!until) return;
    const left = Date.parse(until) - skew - Date.now();
    const timers = lastCalls.map((ahead) => setTimeout(() => send(), left - ahead));
    return () => timers.forEach(clearTimeout);
  }, [until, skew]);
  return null;
}

type Standing = "out" | "disqualified" | "zombie" | "words" | "speech" | "ballot";

/** Why a seat has less to do than the others. */
function standingOf(state: State, seat: Seat): Standing[] {
  const death = deathOf(state, seat);
  if (death) return [death.cause === "dq" ? "disqualified" : "out"];
  if (state.disqualified.includes(seat)) return ["zombie"];
  return (["words", "speech", "ballot"] as const).filter((from) => isBarred(state, from, seat));
}

/** What is asked in front of the whole table: speeches, votes and the badge. */
export function OpenTurn({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations("live");
  const questionOf = useQuestionOf();
  const { room } = useRoom();
  const { turn, common, promptsOf, answerOf, answer } = useLiveMatch();
  const status = useStatus();
  const prompts = promptsOf(seat);
  const hasFloor = findPrompt(prompts, "speak") !== undefined;
  const draft = useComposerText("speech", (text) =>
    answer(seat, { type: "speak", seat, speech: { text } }),
  );
  const now = current(common.state);
  // Nothing on the screen may tell who can show a card at the ballots.
  const question = now.name === "ballots" ? null : questionOf(seat);
  const { pick, buttons, chosen } = useChoosing({
    question,
    subject: String(turn?.n),
    answer: answerOf(seat),
    give({ command }) {
      if (hasFloor) draft.send();
      void answer(seat, command);
    },
  });

  const toSpeak =
    now.name === "speeches" &&
    !now.spoken.includes(seat) &&
    speakers(common.state, now).includes(seat) &&
    now.order?.includes(seat) &&
    !isSilenced(common.state, now, seat);
  const types = !room.together && (hasFloor || toSpeak);
  const changeable = ["vote", "stand", "debate-vote"].includes(turn?.scene?.type ?? "");
  const withBots = room.seats.some(({ holder }) => holder === "bot");
  const notes = [
    chosen && (changeable ? t("chosen", { choice: chosen.label }) : t("othersAwaited")),
    question?.must && t("must"),
    hasFloor && withBots && t("botsHearClaims"),
    ...(question ? [] : standingOf(common.state, seat).map((word) => t(`standing.${word}`))),
    !types && draft.words.trim() !== "" && t("unsaid", { words: draft.words.slice(0, 60) }),
  ];
  return (
    <>
      <LiveTable state={common.state} pick={pick} arrows={pick ? [] : latestArrows(common)} />
      <Panel words={question?.words ?? status} notes={notes} due={question !== null && !chosen}>
        {!question && <Queue />}
        {types && (
          <Composer
            draft={draft}
            label={t(hasFloor ? "speech" : "draft")}
            limit={textLimits.speech}
            open={hasFloor}
          />
        )}
        {types && hasFloor && <LastCall draft={draft} />}
        {findPrompt(prompts, "claim") && <Claims seat={seat} />}
        {buttons}
      </Panel>
    </>
  );
}
