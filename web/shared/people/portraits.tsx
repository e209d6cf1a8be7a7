import { createContext, type ReactNode, useContext, useMemo } from "react";
import { teamColourNames, teamColours } from "../../../services/clubs/portraits/constants.ts";
import type { Portraits } from "../../../services/clubs/portraits/replies.ts";
import { chooserFor } from "./drawing.ts";
import type { Named } from "./named.ts";

/** A picture is an address, or null for a generated one. */
export interface PortraitLookup {
  faceOf(player: Named): string | null;
  crestOf(team: Named): string | null;
  colourOf(team: Named): string;
  /** On a match's pages: that of the team which a seat plays for. */
  colourAt(seat: number): string | null;
}

function lookupIn(portraits: Portraits | undefined, folder: string): PortraitLookup {
  const addressOf = (picture?: string | null): string | null => (picture ? folder + picture : null);
  return {
    faceOf: ({ id }) => addressOf(portraits?.faces[id ?? ""]),
    crestOf: ({ id }) => addressOf(portraits?.teams[id ?? ""]?.crest),
    colourAt(seat) {
      const team = portraits?.teams[portraits.seats?.[seat] ?? ""];
      return team ? teamColours[team.colour] : null;
    },
    colourOf({ id, name }) {
      return teamColours[portraits?.teams[id ?? ""]?.colour ?? chooserFor(name)(teamColourNames)];
    },
  };
}

const PortraitContext = createContext(lookupIn(undefined, ""));

interface Props {
  portraits: Portraits | undefined;
  /** Where the pictures are, if not on our server. */
  folder?: string;
  children: ReactNode;
}

/** Outside one, and until its portraits have come, all faces and crests are generated. */
export function WithPortraits({
  portraits,
  folder = "/api/pictures/",
  children,
}: Props): ReactNode {
  const lookup = useMemo(() => lookupIn(portraits, folder), [portraits, folder]);
  return <PortraitContext value={lookup}>{children}</PortraitContext>;
}

export function usePortraits(): PortraitLookup {
  return useContext(PortraitContext);
}
