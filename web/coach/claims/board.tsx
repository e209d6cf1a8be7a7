import type { ReactNode } from "react";
import { Claims } from "../../replay/panels/claims.tsx";
import type { PanelProps } from "../../replay/panels/panel.ts";
import { seatNames } from "../../table/seat-names.ts";
import type { CoachProps } from "../panel.ts";

export function Board(props: CoachProps): ReactNode {
  const { match, place } = props as unknown as PanelProps;
  return <Claims match={match} place={place} names={seatNames(match.players, match.names)} />;
}
