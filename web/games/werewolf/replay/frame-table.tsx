import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import type { SeatHint } from "../table/seat-card.tsx";
import { SpareCards } from "../table/spare-cards.tsx";
import { Table } from "../table/table.tsx";
import { TableCentre } from "../table/table-centre.tsx";
import { arrowsIn, isDark } from "./timeline/frame-content.ts";
import { type Frame, speakerIn } from "./timeline/frames.ts";
import { learnedIn } from "./timeline/learned.ts";

const findingTones = { wolf: "wolves", good: "good" } as const;

export function FrameTable({ frame, names }: { frame: Frame; names: SeatNames }): ReactNode {
  const say = useWording();
  const learned = learnedIn(frame.state);

  function hintOf(seat: Seat): SeatHint | undefined {
    const known = learned[seat];
    if (!known) return undefined;
    return { words: say(known.words), tone: known.finding ? findingTones[known.finding] : "plain" };
  }

  return (
    <>
      <Table
        state={frame.state}
        names={names}
        arrows={arrowsIn(frame)}
        speaking={speakerIn(frame)}
        night={isDark(frame)}
        hintOf={hintOf}
        compact
      >
        <TableCentre frame={frame} />
      </Table>
      <SpareCards state={frame.state} />
    </>
  );
}
