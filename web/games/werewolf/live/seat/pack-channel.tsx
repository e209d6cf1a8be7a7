import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { textLimits, wordsOf } from "../../../../../services/engine/text.ts";
import { evolve } from "../../../../../services/games/werewolf/rules/evolve.ts";
import { currentCall } from "../../../../../services/games/werewolf/rules/night/calls.ts";
import { findPrompt } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { initialState } from "../../../../../services/games/werewolf/rules/state.ts";
import { dayOrNightName } from "../../../../../services/games/werewolf/words/stages.ts";
import { Composer, useComposerText } from "../../../../features/room/play/composer.tsx";
import { useRoom } from "../../../../features/room/session.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import type { Knowledge } from "../knowledge.ts";
import styles from "../questions/panel.module.css";
import { useLiveMatch } from "../use-live-match.ts";

/** What the pack or the couple has said, under the name of each night on which it spoke. */
export function usePackLines({ sights }: Knowledge): string[][] {
  const t = useTranslations("live.pack");
  const say = useWording();
  const { texts } = useRoom();
  const nights: string[][] = [];
  let state = initialState;
  for (const fact of sights.flat()) {
    state = evolve(state, fact);
    if (fact.type === "night-fell") nights.push([]);
    if (fact.type !== "whispered") continue;
    const lines = nights.at(-1) ?? [];
    if (lines.length === 0) lines.push(say(dayOrNightName(nights.length, "night")));
    const line = currentCall(state)?.talks ? "coupleLine" : "line";
    lines.push(t(line, { seat: fact.seat, words: wordsOf(fact.words, texts) }));
  }
  return nights.filter((lines) => lines.length > 0);
}

/** A wolf may be one of the couple too, so each channel keeps a draft of its own. */
function Box({ seat, channel }: { seat: Seat; channel: "pack" | "couple" }): ReactNode {
  const t = useTranslations("live");
  const { answer } = useLiveMatch();
  const draft = useComposerText(channel, (text) =>
    answer(seat, { type: "whisper", seat, words: { text } }),
  );
  return <Composer open draft={draft} label={t(`${channel}.say`)} limit={textLimits.note} />;
}

/** The talk at night. At one table, where typing would give a wolf away, it has no box. */
export function PackChannel({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations("live");
  const { room } = useRoom();
  const { own, promptsOf } = useLiveMatch();
  const lines = usePackLines(own).flat();
  const open = !room.together && findPrompt(promptsOf(seat), "whisper");
  const channel = currentCall(own.state)?.talks ? "couple" : "pack";
  return (
    <>
      {lines.length > 0 && (
        <div role="log" aria-label={t("pack.title")} className={styles.whispers}>
          <p>{lines.join("\n")}</p>
        </div>
      )}
      {open && <Box key={channel} seat={seat} channel={channel} />}
    </>
  );
}
