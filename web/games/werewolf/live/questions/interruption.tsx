import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { mayBeTake } from "../../../../../services/games/werewolf/rules/day/interruptions.ts";
import { findPrompt, type Prompt } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { living } from "../../../../../services/games/werewolf/rules/seats.ts";
import { useDoubleTapGuard } from "../../../../features/room/play/use-double-tap-guard.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import type { Interruption as Type } from "../../console/questions/interruptions.tsx";
import { useLiveMatch } from "../use-live-match.ts";
import { NumberPad } from "./number-pad.tsx";

interface Props {
  type: Type;
  seat: Seat;
}

/** Null for a seat whose card does not let it. */
function commandOf(
  { type, seat }: Props,
  prompts: readonly Prompt[],
  target?: Seat,
): Command | null {
  if (!findPrompt(prompts, type)) return null;
  if (type === "duel") return target ? { type, seat, target } : null;
  const takes = type === "explode" && findPrompt(prompts, type)?.takers.includes(seat);
  return takes && target ? { type, seat, take: target } : { type, seat };
}

/** Its words and its choices are the same for every role. */
function Confirmation({ type, seat, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useTranslations();
  const { common, promptsOf, answer } = useLiveMatch();
  const settled = useDoubleTapGuard(type);
  const [target, setTarget] = useState<Seat>();
  const mayTake = type === "explode" && mayBeTake(common.state);
  const ready = settled && (type !== "duel" || target !== undefined);

  function confirm(): void {
    const command = commandOf({ type, seat }, promptsOf(seat), target);
    if (command) void answer(seat, command);
    onClose();
  }

  const actions = (
    <>
      <Button onClick={onClose}>{t("ui.cancel")}</Button>
      <Button variant="danger" disabled={!ready} onClick={confirm}>
        {t("live.confirm", { choice: t(`live.${type}.verb`) })}
      </Button>
    </>
  );
  return (
    <Dialog title={t(`live.${type}.title`, { seat })} onClose={onClose} actions={actions}>
      <p>{t(`live.${type}.hint`)}</p>
      {mayTake && <p>{t("live.explode.take")}</p>}
      {(mayTake || type === "duel") && (
        <NumberPad
          enabled={living(common.state).filter((other) => other !== seat)}
          chosen={target ? [target] : []}
          onTap={(tapped) => setTarget(tapped === target ? undefined : tapped)}
        />
      )}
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
