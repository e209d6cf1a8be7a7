import { Ban } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { inOrder } from "../../../../../services/games/werewolf/rules/seats.ts";
import { seatList } from "../../../../../services/games/werewolf/words/seats.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import { factsOf } from "../corrections/preview.ts";
import { useSession } from "../session.ts";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";

/** Says what a DQ would bring. That tells a wolf from a good seat, so it is hidden with the roles. */
function Outcome({ seats }: { seats: readonly Seat[] }): ReactNode {
  const t = useTranslations("console.disqualify");
  const say = useWording();
  const facts = factsOf(useQuestion().state, { type: "disqualify", seats });
  const barred = facts.filter((fact) => fact.type === "disqualified");
  const fates = facts.flatMap((fact) =>
    fact.type === "died" && fact.time === "day" ? fact.fates : [],
  );
  const outcomes = [
    ["leaves", barred.filter(({ stays }) => !stays)],
    ["stays", barred.filter(({ stays }) => stays)],
    ["follows", fates.filter(({ seat }) => !seats.includes(seat))],
  ] as const;
  return (
    <Notice tone="warning">
      {outcomes.map(([outcome, those]) => {
        const list = say(seatList(those.map(({ seat }) => seat)));
        return those.length > 0 && <p key={outcome}>{t(outcome, { seats: list })}</p>;
      })}
      {facts.some(({ type }) => type === "ended") && <p>{t("ends")}</p>}
    </Notice>
  );
}

export function Disqualify(): ReactNode {
  const t = useTranslations("console.disqualify");
  const { hideRoles } = useSession();
  const { offered, answer, previous } = useQuestion();
  const [tapped, setTapped] = useState(previous?.type === "disqualify" ? previous.seats : []);
  const enabled = offered("disqualify")?.seats ?? [];
  const seats = inOrder(tapped.filter((seat) => enabled.includes(seat)));
  return (
    <QuestionScreen
      question={t("question")}
      speaking={null}
      pick={{ enabled, selected: seats, onTap: (seat) => setTapped(toggled(seats, seat)) }}
      details={seats.length > 0 && !hideRoles && <Outcome seats={seats} />}
    >
      <Button
        variant="danger"
        icon={Ban}
        disabled={seats.length === 0}
        onClick={() => answer({ type: "disqualify", seats })}
      >
        {t("confirm")}
      </Button>
    </QuestionScreen>
  );
}
