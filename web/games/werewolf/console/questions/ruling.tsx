import { Gavel } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Text } from "../../../../../services/engine/text.ts";
import { inOrder } from "../../../../../services/games/werewolf/rules/seats.ts";
import { ReasonField } from "../../../../features/judge/reason-field.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import { QuestionScreen, Tools } from "./question-screen.tsx";

interface Props {
  question: string;
  secret?: boolean;
  /** Those that may be named. */
  seats: readonly Seat[];
  start?: readonly Seat[];
  most?: number;
  /** What naming no seat means. Without it, one is needed. */
  nobody?: string;
  /** The usual ones, to save typing. */
  reasons: readonly string[];
  onRule: (seats: readonly Seat[], reason: Text) => void;
  onLeave?: () => void;
  children?: ReactNode;
}

/** The judge's last word: some seats, and a reason. */
export function Ruling(props: Props): ReactNode {
  const { question, secret, seats, start = [], most, nobody, reasons, onRule, onLeave } = props;
  const t = useTranslations("console");
  const [tapped, setTapped] = useState(start);
  const [reason, setReason] = useState("");
  const selected = inOrder(tapped.filter((seat) => seats.includes(seat)));
  const ready = reason.trim() !== "" && (selected.length > 0 || nobody !== undefined);

  const tools = (
    <>
      {props.children}
      <Tools>
        {reasons.map((usual) => (
          <Button key={usual} aria-pressed={usual === reason} onClick={() => setReason(usual)}>
            {usual}
          </Button>
        ))}
      </Tools>
      <ReasonField
        label={t("ruling.reason")}
        placeholder={t("ruling.reason")}
        hideLabel
        value={reason}
        onChange={setReason}
      />
    </>
  );
  const onTap = (seat: Seat): void => setTapped(toggled(tapped, seat, most));
  return (
    <QuestionScreen
      secret={secret}
      question={question}
      pick={seats.length > 0 ? { enabled: seats, selected, onTap } : undefined}
      tools={tools}
    >
      {onLeave && <Button onClick={onLeave}>{t("back")}</Button>}
      <Button
        variant="primary"
        icon={Gavel}
        disabled={!ready}
        onClick={() => onRule(selected, { text: reason.trim() })}
      >
        {selected.length === 0 && nobody ? nobody : t("ruling.confirm")}
      </Button>
    </QuestionScreen>
  );
}
