import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../services/games/contract.ts";
import { findPrompt } from "../../../services/games/werewolf/prompts.ts";
import { useSettled } from "../../room/play/use-settled.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { usePlay } from "../use-play.ts";

interface Props {
  type: "explode" | "withdraw";
  seat: Seat;
}

/** Its words are the same for a wolf and for anyone else. */
function Confirmation({ type, seat, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useTranslations();
  const { promptsOf, answer } = usePlay();
  const settled = useSettled(type);

  function confirm(): void {
    if (findPrompt(promptsOf(seat), type)) void answer(seat, { type, seat });
    onClose();
  }

  const actions = (
    <>
      <Button onClick={onClose}>{t("ui.cancel")}</Button>
      <Button variant="danger" disabled={!settled} onClick={confirm}>
        {t("live.confirm", { choice: t(`live.${type}.verb`) })}
      </Button>
    </>
  );
  return (
    <Dialog title={t(`live.${type}.title`, { seat })} onClose={onClose} actions={actions}>
      <p>{t(`live.${type}.hint`)}</p>
    </Dialog>
  );
}

/** What a seat may do out of turn, during the speeches. */
export function Interruption({ type, seat }: Props): ReactNode {
  const t = useTranslations("live");
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t(`${type}.verb`)}</Button>
      {asking && <Confirmation type={type} seat={seat} onClose={() => setAsking(false)} />}
    </>
  );
}
