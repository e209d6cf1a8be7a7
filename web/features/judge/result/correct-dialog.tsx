import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import {
  type BareResult,
  completeResult,
  givenResultOf,
  isResultFault,
} from "../../../../services/engine/history/result-only.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { postCommand } from "../outbox/transport.ts";
import type { PaperGame } from "../paper/game.ts";
import { ResultFields, withWonMarks } from "../paper/result-fields.tsx";
import { ReasonField } from "../reason-field.tsx";
import styles from "./result.module.css";

interface Props {
  paper: PaperGame;
  path: string;
  match: MatchReply;
  result: BareResult;
  onClose: () => void;
}

export function CorrectDialog({ paper, path, match, result, onClose }: Props): ReactNode {
  const t = useTranslations("spreadsheets.result");
  const say = useWording();
  const { rules } = paper;
  const draft = `correct-result/${match.id}`;
  const [given, setGiven, forget] = useDraft(
    draft,
    withWonMarks(rules, givenResultOf(result)),
    "tab",
  );
  const [reason, setReason] = useDraft(`${draft}/reason`, "", "tab");
  const judged = completeResult(rules, given);
  const fault = isResultFault(judged) ? judged : null;

  const save = useAction(async () => {
    const text = reason.trim();
    const command = { type: "correct-result", result: given, ...(text && { reason: { text } }) };
    await postCommand(path, command);
    forget();
    onClose();
  });

  function seatOf(seat: Seat): ReactNode {
    const player = match.players.find((each) => each.seat === seat)?.player;
    return (
      <span className={styles.sitter}>
        <b>{seat}</b> {player && match.names[player]}
      </span>
    );
  }

  const message = fault && say(fault.refusal.message);
  const actions = (
    <Button variant="primary" busy={save.busy} disabled={fault !== null} onClick={() => save.run()}>
      {t("save")}
    </Button>
  );
  return (
    <Dialog title={t("correct")} onClose={onClose} actions={actions}>
      <ResultFields paper={paper} value={given} onChange={setGiven} seatOf={seatOf} />
      {message && (
        <Notice tone="warning">
          {fault.seat ? t("atSeat", { seat: fault.seat, message }) : message}
        </Notice>
      )}
      <ReasonField
        label={t("reason")}
        hint={t("keepsPoints")}
        value={reason}
        onChange={setReason}
      />
      <ErrorNotice error={save.error} />
    </Dialog>
  );
}
