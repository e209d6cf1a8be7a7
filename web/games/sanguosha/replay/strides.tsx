import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Direction } from "../../../features/replay/places.ts";
import type { Moves } from "../../../features/replay/use-keys.ts";
import type { Place } from "../../../features/replay/use-place.ts";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./strides.module.css";

/** By turns and by rounds, for a device without keys. */
export function Strides({ place, stride, leap }: Required<Moves> & { place: Place }): ReactNode {
  const t = useTranslations("sanguoshaReplay.strides");
  const moves = { turn: stride, round: leap };

  function button(by: "turn" | "round", direction: Direction, icon: ReactNode): ReactNode {
    const back = direction < 0;
    return (
      <Button
        variant="quiet"
        aria-label={t(`${by}.${back ? "back" : "on"}`)}
        disabled={back ? place.frame.index === 0 : place.atEnd}
        onClick={() => place.goTo(moves[by](direction))}
      >
        {back && icon}
        {t(`${by}.name`)}
        {!back && icon}
      </Button>
    );
  }

  return (
    <div className={styles.strides}>
      {button("round", -1, <ChevronsLeft />)}
      {button("turn", -1, <ChevronLeft />)}
      {button("turn", 1, <ChevronRight />)}
      {button("round", 1, <ChevronsRight />)}
    </div>
  );
}
