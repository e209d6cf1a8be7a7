import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import {
  allowsExplosion,
  mayBeDuel,
  mayBeTake,
} from "../../../../../services/games/werewolf/rules/day/interruptions.ts";
import { isBarred, living } from "../../../../../services/games/werewolf/rules/seats.ts";
import { current } from "../../../../../services/games/werewolf/rules/stage.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { useSession } from "../session.ts";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";

// With the roles hidden, every living seat is offered, or the choices would show who is who. The
// rules still refuse the wrong ones.

export const interruptions = ["withdraw", "explode", "duel"] as const;
export type Interruption = (typeof interruptions)[number];

interface Props {
  onLeave: () => void;
}

interface TapProps extends Props {
  question: string;
  seats: readonly Seat[];
  onTap: (seat: Seat) => void;
  children?: ReactNode;
}

function TapSeat({ question, seats, onTap, onLeave, children }: TapProps): ReactNode {
  const t = useTranslations("console");
  return (
    <QuestionScreen question={question} pick={{ enabled: seats, onTap }}>
      <Button onClick={onLeave}>{t("back")}</Button>
      {children}
    </QuestionScreen>
  );
}

function Withdraw({ onLeave }: Props): ReactNode {
  const t = useTranslations("console.speeches");
  const { offered, answer } = useQuestion();
  return (
    <TapSeat
      question={t("who.withdraw")}
      seats={offered("withdraw")?.seats ?? []}
      onTap={(seat) => answer({ type: "withdraw", seat })}
      onLeave={onLeave}
    />
  );
}

function Explode({ onLeave }: Props): ReactNode {
  const t = useTranslations("console.speeches");
  const { hideRoles } = useSession();
  const { state, offered, answer } = useQuestion();
  const [taker, setTaker] = useState<Seat | null>(null);
  const { seats = [], takers = [] } = hideRoles
    ? { seats: living(state), takers: mayBeTake(state) ? living(state) : [] }
    : (offered("explode") ?? {});

  if (taker === null) {
    const onTap = (seat: Seat): void => {
      if (takers.includes(seat)) setTaker(seat);
      else answer({ type: "explode", seat });
    };
    return <TapSeat question={t("who.explode")} seats={seats} onTap={onTap} onLeave={onLeave} />;
  }
  return (
    <TapSeat
      question={t("takes", { seat: taker })}
      seats={living(state).filter((seat) => seat !== taker)}
      onTap={(take) => answer({ type: "explode", seat: taker, take })}
      onLeave={() => setTaker(null)}
    >
      <Button onClick={() => answer({ type: "explode", seat: taker })}>{t("takesNobody")}</Button>
    </TapSeat>
  );
}

function Duel({ onLeave }: Props): ReactNode {
  const t = useTranslations("console.speeches");
  const { hideRoles } = useSession();
  const { state, offered, answer } = useQuestion();
  const [tapped, setTapped] = useState<Seat>();
  const seat = hideRoles ? tapped : offered("duel")?.seats[0];

  if (seat === undefined) {
    return (
      <TapSeat question={t("who.duel")} seats={living(state)} onTap={setTapped} onLeave={onLeave} />
    );
  }
  return (
    <TapSeat
      question={t("duels", { seat })}
      seats={living(state).filter((other) => other !== seat)}
      onTap={(target) => answer({ type: "duel", seat, target })}
      onLeave={onLeave}
    />
  );
}

export const interruptionScreens = { withdraw: Withdraw, explode: Explode, duel: Duel };

/** Those that have a button in these speeches. */
export function useInterruptions(): Interruption[] {
  const { hideRoles } = useSession();
  const { state, offered } = useQuestion();
  const now = current(state);
  const guessed = {
    withdraw: offered("withdraw") !== undefined,
    explode: now.name === "speeches" && allowsExplosion(now) && !isBarred(state, "explosion"),
    duel: mayBeDuel(state),
  };
  return interruptions.filter((type) => (hideRoles ? guessed[type] : offered(type)));
}
