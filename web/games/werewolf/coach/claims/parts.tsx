import { Check, CircleHelp, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import type { SeatNames } from "../../../../features/judge/seating/lineup.ts";
import { frameOfStep } from "../../../../features/replay/timeline/navigation.ts";
import { StepLink } from "../../../../features/replay/timeline/step-link.tsx";
import type { ReplayCursor } from "../../../../features/replay/timeline/use-cursor.ts";
import { Tag } from "../../../../shared/ui/tag.tsx";
import { SeatChip } from "../../replay/seat-label.tsx";
import styles from "./claims.module.css";
import type { Truth } from "./truth.ts";

export interface PartProps {
  cursor: ReplayCursor;
  /** The end of the match, with every card. */
  state: State;
  names: SeatNames;
}

export function ToStep(props: {
  cursor: ReplayCursor;
  step: string;
  children: ReactNode;
}): ReactNode {
  const { cursor, step, children } = props;
  return (
    <StepLink
      cursor={cursor}
      index={frameOfStep(cursor.timeline, step)?.index ?? 0}
      className={styles.step}
    >
      {children}
    </StepLink>
  );
}

export function Chips({ seats, state }: { seats: readonly Seat[]; state: State }): ReactNode {
  return (
    <span className={styles.chips}>
      {seats.map((seat, order) => (
        <SeatChip key={order} seat={seat} state={state} />
      ))}
    </span>
  );
}

const right = { tone: "success", icon: Check } as const;
const wrong = { tone: "danger", icon: X } as const;
const looks = {
  true: right,
  "real-seer": right,
  "on-wolf": right,
  guessed: { tone: "warning", icon: CircleHelp },
  false: wrong,
  "false-seer": wrong,
  "on-good": wrong,
} as const;

export function TruthTag({ truth }: { truth: Truth | null }): ReactNode {
  const t = useTranslations("claims.truths");
  return truth && <Tag {...looks[truth]}>{t(truth)}</Tag>;
}
