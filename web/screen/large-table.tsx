import type { ReactNode } from "react";
import type { SeatNames } from "../seating/seat-names.ts";
import { Centrepiece } from "../werewolf/replay/centrepiece.tsx";
import { layOut, narrowestRing } from "../werewolf/table/layout.ts";
import { Table, type TableProps } from "../werewolf/table/table.tsx";
import { useSize } from "../werewolf/table/use-size.ts";
import type { Scene } from "./scene.ts";
import styles from "./screen.module.css";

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
