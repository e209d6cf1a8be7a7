import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { textLimits } from "../../../../../services/engine/text.ts";
import { findPrompt } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { deathOf } from "../../../../../services/games/werewolf/rules/seats.ts";
import { current } from "../../../../../services/games/werewolf/rules/stage.ts";
import {
  Composer,
  type ComposerText,
  useComposerText,
} from "../../../../features/room/play/composer.tsx";
import { useRoom } from "../../../../features/room/session.ts";
import { LiveTable, latestArrows } from "../live-table.tsx";
import { Claims } from "../questions/claims.tsx";
import { Panel } from "../questions/panel.tsx";
import { questionOf } from "../questions/question.ts";
import { useChoosing } from "../questions/use-choosing.tsx";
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

/** What is asked in front of the whole table: speeches, votes and the badge. */
export function OpenTurn({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations("live");
  const ask = useTranslations("live.ask");
  const { room } = useRoom();
  const { turn, common, promptsOf, answerOf, answer } = useLiveMatch();
  const status = useStatus();
  const prompts = promptsOf(seat);
  const hasFloor = findPrompt(prompts, "speak") !== undefined;
  const draft = useComposerText("speech", (text) =>
    answer(seat, { type: "speak", seat, speech: { text } }),
  );
  const question = questionOf(ask, seat, prompts, false);
  const { pick, buttons, chosen } = useChoosing({
    question,
    subject: String(turn?.n),
    answer: answerOf(seat),
    give({ command }) {
      if (hasFloor) draft.send();
      void answer(seat, command);
    },
  });

  const now = current(common.state);
  const out = deathOf(common.state, seat) !== undefined;
  const toSpeak =
    now.name === "speeches" && !now.spoken.includes(seat) && now.order?.includes(seat);
  const types = !room.together && (hasFloor || toSpeak);
  const changeable = turn?.scene?.type === "vote" || turn?.scene?.type === "stand";
  const withBots = room.seats.some(({ holder }) => holder === "bot");
  const notes = [
    chosen && (changeable ? t("chosen", { choice: chosen.label }) : t("othersAwaited")),
    hasFloor && withBots && t("botsHearClaims"),
    out && !question && t("out"),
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
