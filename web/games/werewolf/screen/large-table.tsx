import type { ReactNode } from "react";
import styles from "../../../features/judge/screen/screen.module.css";
import type { SeatNames } from "../../../features/judge/seating/seat-names.ts";
import { useSize } from "../../../shared/ui/use-size.ts";
import { Centrepiece } from "../replay/centrepiece.tsx";
import { layOut, narrowestRing } from "../table/layout.ts";
import { Table, type TableProps } from "../table/table.tsx";
import type { Scene } from "./scene.ts";

const phoneWidth = 366;

interface Props extends Pick<TableProps, "statuses"> {
  scene: Scene;
  names: SeatNames;
}

/** A phone's two columns, magnified to fill the space: they give larger seats than a ring would. */
export function LargeTable({ scene, names, statuses }: Props): ReactNode {
  const [element, space] = useSize();
  const { height } = layOut(scene.state.seats, phoneWidth);
  const scale = Math.min(space.height / height, space.width / phoneWidth) || 1;
  const width = Math.min(space.width / scale, narrowestRing - 1);
  return (
    <div
      ref={element}
      className={styles.space}
      style={{ minHeight: `min(${height}px, 60 * var(--dvh))` }}
    >
      <div style={{ width, scale }}>
        <Table state={scene.state} names={names} arrows={scene.arrows} statuses={statuses}>
          <Centrepiece frame={scene} />
        </Table>
      </div>
    </div>
  );
}
