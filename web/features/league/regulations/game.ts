import type { ComponentType } from "react";
import type { Regulations } from "../../../../services/league/regulations/replies.ts";
import type { GameClocks } from "../../room/game.ts";

export interface SummaryProps {
  regulations: Regulations;
}

export interface EditorProps extends SummaryProps {
  onChange: (regulations: Regulations) => void;
}

/** Shows and changes one part of the regulations. */
interface RegulationsPart {
  readonly Summary: ComponentType<SummaryProps>;
  readonly Editor: ComponentType<EditorProps>;
}

/** What a game with leagues brings to the pages of a club's or a season's regulations. */
export interface RegulationsGame {
  readonly boards: RegulationsPart;
  readonly rules: RegulationsPart;
  readonly clocks: GameClocks;
}
