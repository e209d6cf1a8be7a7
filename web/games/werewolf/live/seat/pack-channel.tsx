import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { textLimits, wordsOf } from "../../../../../services/engine/text.ts";
import { findPrompt } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { dayOrNightName } from "../../../../../services/games/werewolf/words/stages.ts";
import { Composer, useComposerText } from "../../../../features/room/play/composer.tsx";
import { useRoom } from "../../../../features/room/session.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import type { Knowledge } from "../knowledge.ts";
import styles from "../questions/panel.module.css";
import { useLiveMatch } from "../use-live-match.ts";

/** What the pack has said, under the name of each night on which it spoke. */
export function usePackLines({ sights }: Knowledge): string[][] {
  const t = useTranslations("live.pack");
  const say = useWording();
  const { texts } = useRoom();
  const nights: string[][] = [];
  for (const fact of sights.flat()) {
    if (fact.type === "night-fell") nights.push([]);
    if (fact.type !== "whispered") continue;
    const lines = nights.at(-1) ?? [];
    if (lines.length === 0) lines.push(say(dayOrNightName(nights.length, "night")));
    lines.push(t("line", { seat: fact.seat, words: wordsOf(fact.words, texts) }));
  }
  return nights.filter((lines) => lines.length > 0);
}

/** The talk within the pack. At one table, where typing would give a wolf away, it has no box. */
export function PackChannel({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations("live.pack");
  const { room } = useRoom();
  const { own, promptsOf, answer } = useLiveMatch();
  const draft = useComposerText("pack", (text) =>
    answer(seat, { type: "whisper", seat, words: { text } }),
  );
  const lines = usePackLines(own).flat();
  const open = !room.together && findPrompt(promptsOf(seat), "whisper");
  return (
    <>
      {lines.length > 0 && (
        <div role="log" aria-label={t("title")} className={styles.whispers}>
          <p>{lines.join("\n")}</p>
        </div>
      )}
      {open && <Composer open draft={draft} label={t("say")} limit={textLimits.note} />}
    </>
  );
}
