import type { ReactNode } from "react";
import { MomentBand } from "../../shared/art/moment.tsx";
import { type Moment, useMoment } from "../../shared/art/use-moment.ts";
import type { SeatNames } from "../judge/seating/lineup.ts";

interface Props {
  step: number;
  moment: Moment | null;
  names: SeatNames;
}

/** Shows a step's moment to a reader who comes from the step before, for as long as they stay. */
export function StepMoment({ step, moment, names }: Props): ReactNode {
  const shown = useMoment(step, "table", (earlier) => (earlier === step - 1 ? moment : null));
  return <MomentBand moment={shown?.at === step ? shown : null} names={names} />;
}
