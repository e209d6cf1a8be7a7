/** One filled SVG path in a square of `drawingSide`, so that a page and a canvas draw the same. */
export interface Shape {
  readonly path: string;
  readonly fill: string;
}

export const drawingSide = 64;

export function oval(x: number, y: number, width: number, height = width): string {
  const half = `a${width} ${height} 0 1 0`;
  return `M${x - width} ${y}${half} ${2 * width} 0${half} ${-2 * width} 0z`;
}

/** The oval and its mirror image. */
export function ovalPair(x: number, y: number, width: number, height = width): string {
  return oval(x, y, width, height) + oval(drawingSide - x, y, width, height);
}

/** Makes a series of choices that depend on the name alone. */
export function chooserFor(name: string): <Option>(options: readonly Option[]) => Option {
  let state = 0x811c9dc5;
  for (const letter of name) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return <Option>(options: readonly Option[]): Option => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 1;
    return options[(state >>> 8) % options.length] as Option;
  };
}
