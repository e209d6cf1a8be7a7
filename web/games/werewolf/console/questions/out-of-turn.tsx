import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { Winner } from "../../../../../services/games/werewolf/rules/state.ts";
import { victories, winnerNames } from "../../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Segmented } from "../../../../shared/ui/segmented.tsx";
import type { Aim } from "../../table/claim-buttons.tsx";
import type { OutOfTurnType } from "../session.ts";
import { ClaimButtons, ClaimTarget } from "./claims.tsx";
import { Disqualify } from "./disqualify.tsx";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";
import { Ruling } from "./ruling.tsx";

export const outOfTurnTypes: readonly OutOfTurnType[] = [
  "claim",
  "disqualify",
  "put-out",
  "move-badge",
  "call-result",
];

const winners: readonly Winner[] = ["good", "wolves", "other"];

function CallResult(): ReactNode {
  const t = useTranslations("console.ruling");
  const say = useWording();
  const { state, answer } = useQuestion();
  const [winner, setWinner] = useState<Winner>("good");
  const third = winner === "other";
  return (
    <Ruling
      question={t(third ? "winners" : "result")}
      seats={third ? allSeats(state) : []}
      nobody={third ? undefined : say(victories[winner])}
      reasons={[t("reasons.concession"), t("reasons.control"), t("reasons.custom")]}
      onRule={(seats, reason) => {
        answer({ type: "call-result", winner, reason, ...(third && { winners: seats }) });
      }}
    >
      <Segmented
        label={t("result")}
        options={winners.map((value) => ({ value, label: say(winnerNames[value]) }))}
        value={winner}
        onChange={setWinner}
      />
    </Ruling>
  );
}

/** For a claim by someone who does not have the floor. */
function AnyClaim(): ReactNode {
  const t = useTranslations("console.claims");
  const { offered, previous } = useQuestion();
  const [seat, setSeat] = useState<Seat | null>(
    previous?.type === "claim" ? previous.claim.seat : null,
  );
  const [aim, setAim] = useState<Aim | null>(null);
  if (seat && aim) return <ClaimTarget seat={seat} aim={aim} onLeave={() => setAim(null)} />;
  return (
    <QuestionScreen
      question={seat ? t("what", { seat }) : t("who")}
      speaking={null}
      pick={{
        enabled: offered("claim")?.seats ?? [],
        selected: seat ? [seat] : [],
        onTap: setSeat,
      }}
      tools={seat && <ClaimButtons seat={seat} onAim={setAim} />}
    />
  );
}

/** What the judge may enter although the round does not wait for it. */
export function OutOfTurnQuestion({ type }: { type: OutOfTurnType }): ReactNode {
  const t = useTranslations("console.ruling");
  const { state, offered, answer } = useQuestion();
  const reasons = [t("reasons.foul"), t("reasons.custom"), t("reasons.left")];
  switch (type) {
    case "claim":
      return <AnyClaim />;
    case "disqualify":
      return <Disqualify />;
    case "call-result":
      return <CallResult />;
    case "put-out":
      return (
        <Ruling
          question={t("putOut")}
          seats={offered(type)?.seats ?? []}
          reasons={reasons}
          onRule={(seats, reason) => answer({ type, seats, reason })}
        />
      );
    case "move-badge":
      return (
        <Ruling
          question={t("moveBadge")}
          seats={offered(type)?.heirs ?? []}
          most={1}
          nobody={state.sheriff === null ? undefined : t("nobody.badge")}
          reasons={reasons}
          onRule={([to = null], reason) => answer({ type, to, reason })}
        />
      );
  }
}
