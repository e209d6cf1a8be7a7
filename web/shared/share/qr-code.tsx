import { create } from "qrcode";
import type { ReactNode } from "react";
import styles from "./share.module.css";

/** The blank border that scanners need, in modules. */
const margin = 4;

/** Black on white in either theme: some scanners cannot read the reverse. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = create(text).modules;
  const squares = Array.from(data, (dark, index) => {
    return dark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : "";
  });
  const side = size + 2 * margin;
  return (
    <svg
      role="img"
      aria-label={label}
      className={styles.code}
      viewBox={`${-margin} ${-margin} ${side} ${side}`}
      shapeRendering="crispEdges"
    >
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
