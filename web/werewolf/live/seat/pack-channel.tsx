import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/games/contract.ts";
import { textLimits, wordsOf } from "../../../../services/games/text.ts";
import { findPrompt } from "../../../../services/games/werewolf/prompts.ts";
import { Composer, useDraft } from "../../../room/play/composer.tsx";
import { useRoom } from "../../../room/session.ts";
import styles from "../questions/panel.module.css";
import { usePlay } from "../use-play.ts";

/** Tonight's talk within the pack. At one table, where typing would give a wolf away, it has no box. */
export function PackChannel({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations("live.pack");
  const { room, texts } = useRoom();
  const { own, promptsOf, answer } = usePlay();
  const draft = useDraft("pack", (text) =>
    answer(seat, { type: "whisper", seat, words: { text } }),
  );
  const facts = own.sights.flat();
  const tonight = facts.slice(facts.findLastIndex(({ type }) => type === "night-fell"));
  const lines = tonight.flatMap((fact) => {
    if (fact.type !== "whispered") return [];
    return t("line", { seat: fact.seat, words: wordsOf(fact.words, texts) });
  });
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
