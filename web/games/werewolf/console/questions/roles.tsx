import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import type { RoleId } from "../../../../../services/games/werewolf/roles/role.ts";
import { evolve } from "../../../../../services/games/werewolf/rules/evolve.ts";
import type { PromptOf } from "../../../../../services/games/werewolf/rules/prompts.ts";
import type { Board, Card, Holding } from "../../../../../services/games/werewolf/rules/state.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen, Tools } from "./question-screen.tsx";
import { useTaps } from "./use-taps.ts";

/** The cards being entered, and the role that the next tap gives. */
interface RoleEntry {
  readonly holdings: readonly Holding[];
  readonly role: RoleId | undefined;
}

function placed({ holdings }: Pick<RoleEntry, "holdings">, role: RoleId): number {
  return holdings.filter((held) => held.role === role).length;
}

/** The first of the cards that still lacks a seat. */
function lacking(cards: Board, entry: Pick<RoleEntry, "holdings">): Card | undefined {
  return cards.find(({ role, count }) => placed(entry, role) < count);
}

/** A seat that has a card gives it back. Any other takes the role in hand. */
function tapSeat(cards: Board, entry: RoleEntry, seat: Seat): RoleEntry {
  const held = entry.holdings.find((holding) => holding.seat === seat);
  if (held) return { holdings: entry.holdings.filter((other) => other !== held), role: held.role };
  if (entry.role === undefined) return entry;
  const holdings = [...entry.holdings, { seat, role: entry.role }];
  const inHand = cards.filter(({ role }) => role === entry.role);
  return { holdings, role: lacking([...inHand, ...cards], { holdings })?.role };
}

interface Props {
  cards: Board;
  seats: readonly Seat[];
  start: readonly Holding[];
  /** The tap that places the last card also answers. */
  eager?: boolean;
  onDone: (holdings: readonly Holding[]) => void;
  children?: ReactNode;
}

/** Gives each card its seats, one role after another. */
export function Cards({ cards, seats, start, eager, onDone, children }: Props): ReactNode {
  const t = useTranslations("console.roles");
  const say = useWording();
  const { state } = useQuestion();
  const [entry, setEntry, undo] = useTaps<RoleEntry>(() => {
    return { holdings: start, role: lacking(cards, { holdings: start })?.role };
  });
  const { holdings, role } = entry;

  function onTap(seat: Seat): void {
    const next = tapSeat(cards, entry, seat);
    setEntry(next);
    if (eager && next !== entry && !lacking(cards, next)) onDone(next.holdings);
  }

  const chips = cards.map((card) => (
    <Button
      key={card.role}
      aria-pressed={card.role === role}
      disabled={placed(entry, card.role) === card.count}
      onClick={() => setEntry({ holdings, role: card.role })}
    >
      {say(roleName(card.role))} {placed(entry, card.role)}/{card.count}
    </Button>
  ));
  return (
    <QuestionScreen
      secret
      onUndo={undo}
      question={role ? t("question", { role: say(roleName(role)) }) : t("check")}
      state={evolve(state, { type: "dealt", holdings })}
      pick={{ enabled: seats, selected: holdings.map(({ seat }) => seat), onTap }}
      tools={cards.length > 1 && <Tools>{chips}</Tools>}
    >
      {children}
      <Button variant="primary" disabled={role !== undefined} onClick={() => onDone(holdings)}>
        {t("confirm")}
      </Button>
    </QuestionScreen>
  );
}

export function Identify({ prompt }: { prompt: PromptOf<"identify"> }): ReactNode {
  const { previous, answer } = useQuestion();
  return (
    <Cards
      eager
      cards={prompt.cards}
      seats={prompt.seats}
      start={previous?.type === "identify" ? previous.holdings : []}
      onDone={(holdings) => answer({ type: "identify", holdings })}
    />
  );
}
