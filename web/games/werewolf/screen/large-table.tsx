import type { ReactNode } from "react";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import { useSize } from "../../../shared/ui/use-size.ts";
import { layOut, narrowestRing } from "../table/layout.ts";
import { Table, type TableProps } from "../table/table.tsx";
import { TableCentre } from "../table/table-centre.tsx";
import styles from "./large-table.module.css";
import type { ScreenModel } from "./model.ts";

const phoneWidth = 366;

interface Props extends Pick<TableProps, "statuses"> {
  model: ScreenModel;
  names: SeatNames;
}

/** A phone's two columns, magnified to fill the space: they give larger seats than a ring would. */
export function LargeTable({ model, names, statuses }: Props): ReactNode {
  const [element, space] = useSize();
  const { height } = layOut(model.state.seats, phoneWidth);
  const scale = Math.min(space.height / height, space.width / phoneWidth) || 1;
  const width = Math.min(space.width / scale, narrowestRing - 1);
  return (
    <div
      ref={element}
      className={styles.space}
      style={{ minHeight: `min(${height}px, 60 * var(--dvh))` }}
    >
      <div style={{ width, scale }}>
        <Table state={model.state} names={names} arrows={model.arrows} statuses={statuses}>
          <TableCentre frame={model} />
        </Table>
      </div>
    </div>
  );
}
