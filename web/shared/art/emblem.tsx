import { type ReactNode, useEffect } from "react";
import { classes } from "../ui/classes.ts";
import { emblemSide, loadEmblems } from "./sprite.ts";

interface Props {
  /** A role's, from its game's `emblemOf`, or one of the shared catalogue. */
  emblem: string;
  /** In pixels. Without it, a little more than the text's height. */
  size?: number | undefined;
  className?: string | undefined;
}

/** In the text's colour. It stands beside its name, so it says nothing to a screen reader. */
export function Emblem({ emblem, size, className }: Props): ReactNode {
  useEffect(() => void loadEmblems(), []);
  return (
    <svg
      className={classes("emblem", className)}
      style={size ? { width: size, height: size } : undefined}
      viewBox={`0 0 ${emblemSide} ${emblemSide}`}
      aria-hidden
    >
      <use href={`#emblem-${emblem}`} />
    </svg>
  );
}
