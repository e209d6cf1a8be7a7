import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import {
  type AssumedAmount,
  type AssumedKind,
  type Assumption,
  amounts,
  kinds,
  kindsOn,
} from "../../../../../services/games/werewolf/coach/odds/assumptions.ts";
import { allSeats, inOrder } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import { Choices, SeatChoices } from "../choices.tsx";
import { useWords } from "./use-words.ts";

interface Props {
  table: State;
  onAdd: (assumption: Assumption) => void;
  onClose: () => void;
}

function isBroad(kind: AssumedKind): boolean {
  return kinds.some((broad) => broad === kind);
}

export function AssumeDialog({ table, onAdd, onClose }: Props): ReactNode {
  const t = useTranslations("odds.dialog");
  const { kindName, sentence } = useWords();
  const [seats, setSeats] = useState<readonly Seat[]>([]);
  const [wanted, setAmount] = useState<AssumedAmount>("all");
  const [kind, setKind] = useState<AssumedKind>("wolf");
  // Where all wolves are alike, their role would only repeat the first choice.
  const [wolf, otherWolf] = table.board.filter(({ group }) => group === "wolf");
  const offered = kindsOn(table).filter((each) => otherWolf || each !== wolf?.role);
  const several = seats.length > 1;
  const fits = (amount: AssumedAmount): boolean => several || amount === "all" || amount === "none";
  const assumption = { seats: inOrder(seats), amount: fits(wanted) ? wanted : "all", kind };

  const kindButton = (each: AssumedKind): ReactNode => (
    <Button key={each} aria-pressed={each === kind} onClick={() => setKind(each)}>
      {kindName(each)}
    </Button>
  );
  const add = (
    <Button variant="primary" wide disabled={seats.length === 0} onClick={() => onAdd(assumption)}>
      {seats.length > 0 ? t("add", { sentence: sentence(assumption) }) : t("pick")}
    </Button>
  );
  return (
    <Dialog title={t("title")} onClose={onClose} actions={add}>
      <SeatChoices
        title={t("seats")}
        seats={allSeats(table)}
        chosen={seats}
        onTap={(seat) => setSeats(toggled(seats, seat, table.seats))}
      />
      <Choices title={t("amount")}>
        {amounts.map((amount) => (
          <Button
            key={amount}
            aria-pressed={amount === assumption.amount}
            disabled={!fits(amount)}
            onClick={() => setAmount(amount)}
          >
            {t(`amounts.${amount}`)}
          </Button>
        ))}
      </Choices>
      <Choices title={t("kind")}>{offered.filter(isBroad).map(kindButton)}</Choices>
      <Choices title={t("role")}>
        {offered.filter((each) => !isBroad(each)).map(kindButton)}
      </Choices>
    </Dialog>
  );
}
