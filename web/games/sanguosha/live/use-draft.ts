import { useState } from "react";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import { blank, type Draft, firstDraft } from "./draft.ts";

/** Each question starts afresh. Between its questions, a card stays picked for as long as it is read. */
export function useDraft(
  question: string,
  prompt: ChoosePrompt | null,
): [Draft, (draft: Draft) => void] {
  const subject = prompt ? `${question}/${prompt.seat}` : "";
  const [kept, keep] = useState({ subject: "", draft: blank });
  const fresh = prompt ? firstDraft(prompt) : blank;
  return [kept.subject === subject ? kept.draft : fresh, (draft) => keep({ subject, draft })];
}
