import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../../services/engine/contract.ts";
import { attemptOn } from "../../../../../../services/games/werewolf/rules/night/act.ts";
import type { NightCall } from "../../../../../../services/games/werewolf/rules/night/calls.ts";
import type { PromptOf } from "../../../../../../services/games/werewolf/rules/prompts.ts";
import { inOrder, living } from "../../../../../../services/games/werewolf/rules/seats.ts";
import {
  seatCountOf,
  skillOf,
} from "../../../../../../services/games/werewolf/rules/skills/index.ts";
import { seatList } from "../../../../../../services/games/werewolf/words/seats.ts";
import { useWording } from "../../../../../shared/i18n/wording.ts";
import { Button } from "../../../../../shared/ui/button.tsx";
import { toggled } from "../../../../../shared/ui/toggled.ts";
import type { SeatPick } from "../../../table/seat-card.tsx";
import { useQuestion } from "../question-context.tsx";
import { useTaps } from "../use-taps.ts";

interface Naming {
  readonly question: string;
  readonly pick: SeatPick;
  readonly undo?: () => void;
  /** Answers with fewer seats than the most, where that is allowed. */
  readonly enough: ReactNode;
}

/** The seats that a skill names. The tap on the last of them answers; a second tap un-picks one. */
export function useNaming(
  call: NightCall,
  prompt: PromptOf<"act"> | undefined,
): Naming | undefined {
  const t = useTranslations("console.call");
  const say = useWording();
  const { state, answer, live, previous } = useQuestion();
  const [picked, setPicked, undo] = useTaps<readonly Seat[]>(() => []);
  if (!prompt) return undefined;
  const skill = skillOf(prompt.skill, state.board);
  const { least, most } = seatCountOf(skill);
  const attempts = living(state).filter((seat) => attemptOn(state, call, seat));
  const name = (targets: readonly Seat[]): void =>
    answer({ type: "act", skill: skill.id, targets });

  function onTap(seat: Seat): void {
    const seats = inOrder(toggled(picked, seat));
    if (attempts.includes(seat)) answer({ type: "pass", attempt: seat });
    else if (most === 1) answer({ type: "act", skill: skill.id, target: seat });
    else if (seats.length === most) name(seats);
    else setPicked(seats);
  }

  const ask = say(skill.labels.ask);
  const earlier = !live && most === 1 && previous?.type === "act" ? previous.target : undefined;
  return {
    question: most > 1 ? t("progress", { ask, picked: picked.length, most }) : ask,
    pick: {
      enabled: [...prompt.targets, ...attempts],
      selected: earlier ? [earlier] : picked,
      onTap,
    },
    undo,
    enough: picked.length >= least && (
      <Button variant="primary" onClick={() => name(picked)}>
        {t("only", { seats: say(seatList(picked)) })}
      </Button>
    ),
  };
}
