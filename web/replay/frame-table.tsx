import type { ReactNode } from "react";
import type { SeatNames } from "../table/seat-names.ts";
import { Table } from "../table/table.tsx";
import { Centrepiece } from "./centrepiece.tsx";
import { type Frame, speakerIn } from "./story/frames.ts";
import { arrowsIn, isDark } from "./story/telling.ts";

export function FrameTable({ frame, names }: { frame: Frame; names: SeatNames }): ReactNode {
  return (
    <Table
      state={frame.state}
      names={names}
      arrows={arrowsIn(frame)}
      speaking={speakerIn(frame)}
      night={isDark(frame)}
      compact
    >
      <Centrepiece frame={frame} />
    </Table>
  );
}
