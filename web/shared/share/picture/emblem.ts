import { emblemSide, loadEmblems } from "../../art/sprite.ts";
import type { Pen } from "./pen.ts";

/** As for a seat's chip, `x` is the left edge and `y` the middle. */
export function drawEmblem(
  pen: Pen,
  emblem: string,
  x: number,
  y: number,
  side: number,
  colour: string,
): void {
  const outline = document.getElementById(`emblem-${emblem}`)?.getAttribute("d");
  if (!outline) {
    pen.waitFor(loadEmblems());
    return;
  }
  const { context } = pen;
  context.save();
  context.translate(x, y - side / 2);
  context.scale(side / emblemSide, side / emblemSide);
  context.fillStyle = colour;
  context.fill(new Path2D(outline));
  context.restore();
}
