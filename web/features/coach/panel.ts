import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Wording } from "../../../services/engine/wording.ts";
import type { FullMatch } from "../../../services/matches/replies.ts";
import type { ReplayCursor } from "../replay/timeline/use-cursor.ts";

/** The match is always over. */
export interface CoachProps {
  match: FullMatch;
  cursor: ReplayCursor;
}

export interface CoachPanel {
  /** For the address: `?panel=odds`. */
  readonly id: string;
  readonly icon: LucideIcon;
  readonly name: Wording;
  /** The question that it answers, in a line. */
  readonly about: Wording;
  /** Made with `onDemand`, so that a plain replay loads none of it. */
  readonly Content: ComponentType<CoachProps>;
}
