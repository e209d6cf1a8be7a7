import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { useDoubleTapGuard } from "../../../../features/room/play/use-double-tap-guard.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { useLiveMatch } from "../use-live-match.ts";
import { NumberPad } from "./number-pad.tsx";

/** Something done out of turn. All but `works` and `commandOf` is the same for every role. */
export interface Move {
  readonly verb: string;
  /** What is confirmed, if not the verb. */
  readonly deed?: string;
  readonly title: string;
  readonly hints: readonly string[];
  readonly targets?: readonly Seat[];
  readonly needsTarget?: boolean;
  /** Whether the seat's card lets it. */
  readonly works: boolean;
  commandOf(target: Seat | undefined): Command;
}

interface Props {
  move: Move;
  seat: Seat;
}

function Confirmation({ move, seat, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useTranslations();
  const { answer } = useLiveMatch();
  const settled = useDoubleTapGuard(move.verb);
  const [target, setTarget] = useState<Seat>();
  const ready = settled && (!move.needsTarget || target !== undefined);

  function confirm(): void {
    if (move.works) void answer(seat, move.commandOf(target));
    onClose();
  }

  const actions = (
    <>
      <Button onClick={onClose}>{t("ui.cancel")}</Button>
      <Button variant="danger" disabled={!ready} onClick={confirm}>
        {t("live.confirm", { choice: move.deed ?? move.verb })}
      </Button>
    </>
  );
  return (
    <Dialog title={move.title} onClose={onClose} actions={actions}>
      {move.hints.map((hint) => (
        <p key={hint}>{hint}</p>
      ))}
      {move.targets && (
        <NumberPad
          enabled={move.targets}
          chosen={target ? [target] : []}
          onTap={(tapped) => setTarget(tapped === target ? undefined : tapped)}
        />
      )}
    </Dialog>
  );
}

export function Interruption({ move, seat }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{move.verb}</Button>
      {asking && <Confirmation move={move} seat={seat} onClose={() => setAsking(false)} />}
    </>
  );
}
