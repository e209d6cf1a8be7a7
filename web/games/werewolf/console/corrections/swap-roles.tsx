import { ArrowLeftRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import type { RoleId } from "../../../../../services/games/werewolf/roles/role.ts";
import {
  swapRoles,
  swapWithSpare,
} from "../../../../../services/games/werewolf/rules/corrections.ts";
import { allSeats, unidentified } from "../../../../../services/games/werewolf/rules/seats.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import { Choices, QuestionScreen } from "../questions/question-screen.tsx";
import { type Edits, useSession } from "../session.ts";

/** A wrong role always means two wrong seats, or a seat and a spare card: the board's cards are fixed. */
export function SwapRoles(): ReactNode {
  const t = useTranslations("console.correct");
  const say = useWording();
  const { record, open } = useSession();
  const { state, steps } = record;
  const [selected, setSelected] = useState<readonly (Seat | RoleId)[]>([]);
  const seats = selected.filter((each) => typeof each === "number");
  const card = selected.find((each) => typeof each === "string");
  const onTap = (tapped: Seat | RoleId): void => setSelected(toggled(selected, tapped, 2));

  function editsFor([one, other]: readonly Seat[]): Edits {
    if (!one) return [];
    if (other) return state.roles[one] === state.roles[other] ? [] : swapRoles(steps, one, other);
    return card && card !== state.roles[one] ? swapWithSpare(steps, one, card) : [];
  }

  const edits = editsFor(seats);
  const spare = unidentified(state).length > 0 ? [] : [...new Set(state.spare)];
  const cards = spare.map((role) => (
    <Button key={role} aria-pressed={selected.includes(role)} onClick={() => onTap(role)}>
      {t("spare", { role: say(roleName(role)) })}
    </Button>
  ));
  return (
    <QuestionScreen
      secret
      question={t(spare.length > 0 ? "swapWhichCard" : "swapWhich")}
      state={{ ...state, statuses: {} }}
      pick={{ enabled: allSeats(state), selected: seats, onTap }}
      tools={spare.length > 0 && <Choices>{cards}</Choices>}
    >
      <Button
        variant="primary"
        icon={ArrowLeftRight}
        disabled={edits.length === 0}
        onClick={() => open({ name: "preview", edits })}
      >
        {t("swap")}
      </Button>
    </QuestionScreen>
  );
}
