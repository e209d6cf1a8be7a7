import { MoveUpRight, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { type DrawnArrow, lessonLimits } from "../../../../services/engine/teaching/annotation.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { tableId } from "../../replay/table-id.ts";
import { OverTable } from "../over-table.tsx";
import styles from "./annotation.module.css";
import { useArrowName } from "./marks.tsx";

function SeatTargets(props: {
  onDraw: (arrow: DrawnArrow) => void;
  onCancel: () => void;
}): ReactNode {
  const t = useTranslations("lessons.annotation");
  const [from, setFrom] = useState<Seat | null>(null);
  return (
    <OverTable>
      {(boxes) => (
        <>
          {boxes.map(({ seat, ...box }) => (
            <button
              key={seat}
              type="button"
              // biome-ignore lint/a11y/noAutofocus: the keyboard has to follow the work to the table.
              autoFocus={seat === 1}
              className={styles.target}
              style={box}
              aria-label={t(from === null ? "fromSeat" : "toSeat", { seat })}
              aria-pressed={seat === from}
              onClick={() => (from === null ? setFrom(seat) : props.onDraw({ from, to: seat }))}
            />
          ))}
          <div className={styles.guide}>
            <p role="status">{t(from === null ? "tapFrom" : "tapTo")}</p>
            <Button onClick={props.onCancel}>{t("stop")}</Button>
          </div>
        </>
      )}
    </OverTable>
  );
}

interface Props {
  arrows: readonly DrawnArrow[];
  onChange: (arrows: readonly DrawnArrow[]) => void;
}

/** An arrow is two taps on the table. */
export function ArrowPicker({ arrows, onChange }: Props): ReactNode {
  const t = useTranslations("lessons.annotation");
  const nameOf = useArrowName();
  const opener = useRef<HTMLButtonElement>(null);
  const [drawing, setDrawing] = useState(false);
  const without = (arrow: DrawnArrow): DrawnArrow[] => {
    return arrows.filter(({ from, to }) => from !== arrow.from || to !== arrow.to);
  };

  function start(): void {
    setDrawing(true);
    document.getElementById(tableId)?.scrollIntoView({ block: "nearest" });
  }

  function stop(arrow?: DrawnArrow): void {
    if (arrow) onChange([...without(arrow), arrow]);
    setDrawing(false);
    opener.current?.focus();
  }

  return (
    <div className={styles.row}>
      <Button
        ref={opener}
        icon={MoveUpRight}
        aria-pressed={drawing}
        disabled={arrows.length >= lessonLimits.arrows}
        onClick={() => (drawing ? stop() : start())}
      >
        {t("draw")}
      </Button>
      {arrows.map((arrow) => (
        <Button
          key={nameOf(arrow)}
          variant="quiet"
          aria-label={t("erase", { arrow: nameOf(arrow) })}
          onClick={() => onChange(without(arrow))}
        >
          {nameOf(arrow)} <X />
        </Button>
      ))}
      {drawing && <SeatTargets onDraw={stop} onCancel={() => stop()} />}
    </div>
  );
}
