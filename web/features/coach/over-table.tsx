import { type ReactNode, useLayoutEffect, useState } from "react";
import { createPortal } from "react-dom";
import { type SeatBox, seatBoxesIn } from "../../shared/ui/geometry.ts";
import { tableId } from "../replay/table-id.ts";
import styles from "./coach.module.css";

/** Draws over the replay's table, in any game. Taps pass through, but for those on a button. */
export function OverTable(props: {
  children: (seats: readonly SeatBox[]) => ReactNode;
}): ReactNode {
  const [drawn, setDrawn] = useState<{ table: HTMLElement; boxes: SeatBox[] } | null>(null);

  useLayoutEffect(() => {
    const table = document.getElementById(tableId);
    if (!table) return;
    const measure = (): void => {
      const boxes = seatBoxesIn(table);
      // What is drawn over the table is itself a change within it.
      setDrawn((was) =>
        JSON.stringify(was?.boxes) === JSON.stringify(boxes) ? was : { table, boxes },
      );
    };
    const [sizes, moves] = [new ResizeObserver(measure), new MutationObserver(measure)];
    sizes.observe(table);
    // Seats also move within a table that keeps its size, and may be drawn only later.
    moves.observe(table, { subtree: true, childList: true, attributeFilter: ["style"] });
    return () => {
      sizes.disconnect();
      moves.disconnect();
    };
  }, []);

  if (!drawn) return null;
  return createPortal(
    <div className={styles.over}>{props.children(drawn.boxes)}</div>,
    drawn.table,
  );
}
