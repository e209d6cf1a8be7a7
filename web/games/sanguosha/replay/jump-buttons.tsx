import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Jumps } from "../../../features/replay/controls/use-keys.ts";
import type { StepDirection } from "../../../features/replay/timeline/navigation.ts";
import type { ReplayCursor } from "../../../features/replay/timeline/use-cursor.ts";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./jump-buttons.module.css";

/** By turns and by rounds, for a device without keys. */
export function JumpButtons({
  cursor,
  jump,
  longJump,
}: Required<Jumps> & { cursor: ReplayCursor }): ReactNode {
  const t = useTranslations("sanguoshaReplay.strides");
  const moves = { turn: jump, round: longJump };

  function button(by: "turn" | "round", direction: StepDirection, icon: ReactNode): ReactNode {
    const back = direction < 0;
    return (
      <Button
        variant="quiet"
        aria-label={t(`${by}.${back ? "back" : "on"}`)}
        disabled={back ? cursor.frame.index === 0 : cursor.atEnd}
        onClick={() => cursor.goTo(moves[by](direction))}
      >
        {back && icon}
        {t(`${by}.name`)}
        {!back && icon}
      </Button>
    );
  }

  return (
    <div className={styles.jumps}>
      {button("round", -1, <ChevronsLeft />)}
      {button("turn", -1, <ChevronLeft />)}
      {button("turn", 1, <ChevronRight />)}
      {button("round", 1, <ChevronsRight />)}
    </div>
  );
}
