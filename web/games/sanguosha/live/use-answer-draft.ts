import { useState } from "react";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import { type AnswerDraft, blank, firstDraft } from "./answer-draft.ts";

/** Each question starts afresh. Between its questions, a card stays picked for as long as it is read. */
export function useAnswerDraft(
  question: string,
  prompt: ChoosePrompt | null,
): [AnswerDraft, (draft: AnswerDraft) => void] {
  const subject = prompt ? `${question}/${prompt.seat}` : "";
  const [kept, keep] = useState({ subject: "", draft: blank });
  const fresh = prompt ? firstDraft(prompt) : blank;
  return [kept.subject === subject ? kept.draft : fresh, (draft) => keep({ subject, draft })];
}
