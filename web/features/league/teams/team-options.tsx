import type { ReactNode } from "react";
import { useSeason } from "../seasons/season.ts";

/** For a select: the season's teams, after an empty choice with these words. */
export function TeamOptions({ none }: { none: string }): ReactNode {
  return [{ id: "", name: none }, ...useSeason().season.teams].map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}
