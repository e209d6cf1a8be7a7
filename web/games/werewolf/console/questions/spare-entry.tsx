import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import type { RoleId } from "../../../../../services/games/werewolf/roles/role.ts";
import { deckOf, spareCount } from "../../../../../services/games/werewolf/rules/board.ts";
import { legalSpares, without } from "../../../../../services/games/werewolf/rules/spare.ts";
import { cardList } from "../../../../../services/games/werewolf/words/night.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { useQuestion } from "./question-context.tsx";
import { Choices, QuestionScreen } from "./question-screen.tsx";
import { useTaps } from "./use-taps.ts";

interface Props {
  onDone: (cards: readonly RoleId[]) => void;
  onLeave?: () => void;
}

/** The cards that were not dealt. Only those that can still make a legal set are offered. */
export function SpareEntry({ onDone, onLeave }: Props): ReactNode {
  const t = useTranslations("console");
  const say = useWording();
  const { board } = useQuestion().state;
  const [picked, setPicked, undo] = useTaps<readonly RoleId[]>(() => []);
  const count = spareCount(board);
  const legal = legalSpares(board, deckOf(board));
  const open = legal
    .filter((spare) => without(picked, spare).length === 0)
    .flatMap((spare) => without(spare, picked));

  function onTap(role: RoleId): void {
    const cards = [...picked, role];
    if (cards.length === count) onDone(cards);
    else setPicked(cards);
  }

  const possible = board.filter(({ role }) => legal.some((spare) => spare.includes(role)));
  const cards = possible.map(({ role }) => (
    <Button
      key={role}
      aria-pressed={picked.includes(role)}
      disabled={!open.includes(role)}
      onClick={() => onTap(role)}
    >
      {say(roleName(role))}
    </Button>
  ));
  const question =
    picked.length === 0
      ? t("spare.question", { count })
      : t("spare.more", { cards: say(cardList(picked)), count: count - picked.length });
  return (
    <QuestionScreen secret question={question} onUndo={undo} tools={<Choices>{cards}</Choices>}>
      {picked.length > 0 && <Button onClick={() => setPicked([])}>{t("spare.again")}</Button>}
      {onLeave && <Button onClick={onLeave}>{t("back")}</Button>}
    </QuestionScreen>
  );
}
