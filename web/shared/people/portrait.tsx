import { type CSSProperties, type ReactNode, useState } from "react";
import { classes } from "../ui/classes.ts";
import { drawingSide, type Shape } from "./drawing.ts";
import { generatedCrest, initialOf } from "./generated-crest.ts";
import { generatedFace } from "./generated-face.ts";
import type { Named } from "./named.ts";
import styles from "./people.module.css";
import { usePortraits } from "./portraits.tsx";

interface SizeProps {
  /** In pixels. Without it, the side is `--portrait`, or else a little more than the text's height. */
  size?: number | undefined;
  className?: string | undefined;
}

interface PortraitProps extends SizeProps {
  picture: string | null;
  shapes: readonly Shape[];
  initial?: string;
}

/** Always stands beside a name, so it says nothing to a screen reader. */
function Portrait({ picture, shapes, initial, size, className }: PortraitProps): ReactNode {
  const [broken, setBroken] = useState<string | null>(null);
  const common = {
    className: classes(styles.portrait, className),
    style: (size ? { "--portrait": `${size}px` } : {}) as CSSProperties,
  };
  if (picture && picture !== broken) {
    return (
      <img {...common} src={picture} alt="" loading="lazy" onError={() => setBroken(picture)} />
    );
  }
  return (
    <span {...common} data-initial={initial} aria-hidden>
      <svg viewBox={`0 0 ${drawingSide} ${drawingSide}`} aria-hidden>
        {shapes.map(({ path, fill }) => (
          <path key={path} d={path} fill={fill} />
        ))}
      </svg>
    </span>
  );
}

export function Face({ player, size, className }: SizeProps & { player: Named }): ReactNode {
  const picture = usePortraits().faceOf(player);
  const look = { size, className: classes(styles.face, className) };
  return <Portrait picture={picture} shapes={generatedFace(player)} {...look} />;
}

export function Crest({ team, size, className }: SizeProps & { team: Named }): ReactNode {
  const { crestOf, colourOf } = usePortraits();
  const shapes = generatedCrest(team.name, colourOf(team));
  const look = { size, className: classes(styles.crest, className) };
  return (
    <Portrait picture={crestOf(team)} shapes={shapes} initial={initialOf(team.name)} {...look} />
  );
}
