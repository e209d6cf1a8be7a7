import { useEffect, useRef, useState } from "react";
import { simplestAnswer } from "../../../../services/games/sanguosha/rules/choice.ts";
import type { Command } from "../../../../services/games/sanguosha/rules/commands.ts";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import { useRoom } from "../../../features/room/session.ts";
import { readStored, writeStored } from "../../../shared/storage.ts";
import type { LiveMatch } from "./use-live-match.ts";

/** Skills that cost nothing, and that players all but never turn down. */
export const freeSkills: readonly string[] = [
  "brilliance",
  "eclipse",
  "heavens-envy",
  "iron-cavalry",
  "legacy",
  "replenish",
  "restraint",
  "river-goddess",
  "stargaze",
  "villain",
  "warrior-lady",
  "wisdom",
];

export interface AutoAnswers {
  /** The prompt, unless the page answers it by itself. */
  readonly prompt: ChoosePrompt | null;
  readonly acceptsFree: boolean;
  setAcceptsFree(accepts: boolean): void;
  /** Declines the rest of the Cancel All windows of a trick with many targets. */
  readonly waiveTrick: (() => void) | null;
}

/** Where among the facts the trick now in question was used, if it has many targets. */
function wideTrickIn({ facts }: LiveMatch, prompt: ChoosePrompt | null): number | null {
  if (prompt?.question.about !== "cancel") return null;
  const { cause } = prompt.question;
  const index = facts.findLastIndex((fact) => fact.type === "used" && fact.name === cause);
  const use = facts[index];
  const isWide = use?.type === "used" && use.targets.length > 1 && cause !== "borrowed-weapon";
  return isWide ? index : null;
}

/** Answers for the seat where that is safe. Among people, a quick refusal would tell of the hand. */
export function useAutoAnswers(live: LiveMatch, prompt: ChoosePrompt | null): AutoAnswers {
  const { connection, turn, judge, refusal } = useRoom();
  const [acceptsFree, setAccepts] = useState(() => readStored("free-skills") === "true");
  const [waived, setWaived] = useState(-1);
  const sentIn = useRef<number>(undefined);
  const trick = judge ? null : wideTrickIn(live, prompt);

  function autoAnswerFor({
    seat,
    question,
    choices: [first],
    mayPass,
  }: ChoosePrompt): Command | null {
    if (judge || turn?.pause || refusal || question.about === "play") return null;
    if (trick === waived || (live.alone && mayPass && !first)) return { type: "pass" };
    const isFree = question.about === "skill" && freeSkills.includes(question.cause);
    return first && isFree && acceptsFree
      ? { type: "choose", ...simplestAnswer(seat, first) }
      : null;
  }

  const command = prompt && autoAnswerFor(prompt);
  useEffect(() => {
    if (!command || sentIn.current === turn?.n) return;
    sentIn.current = turn?.n;
    void connection.answer(prompt.seat, command).then((stored) => {
      if (!stored) sentIn.current = undefined;
    });
  });

  return {
    prompt: command ? null : prompt,
    acceptsFree,
    setAcceptsFree(accepts) {
      writeStored("free-skills", String(accepts));
      setAccepts(accepts);
    },
    waiveTrick: trick === null ? null : () => setWaived(trick),
  };
}
