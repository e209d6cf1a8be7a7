import { drawingSide, oval, type Shape } from "../../people/drawing.ts";
import { generatedCrest, initialOf } from "../../people/generated-crest.ts";
import { generatedFace } from "../../people/generated-face.ts";
import type { Named } from "../../people/named.ts";
import type { Pen } from "./pen.ts";

// As for a seat's chip, `x` is the left edge and `y` the middle.

function inSquare(pen: Pen, x: number, y: number, side: number, draw: () => void): void {
  pen.context.save();
  pen.context.translate(x, y - side / 2);
  pen.context.scale(side / drawingSide, side / drawingSide);
  draw();
  pen.context.restore();
}

function fillShapes({ context }: Pen, shapes: readonly Shape[]): void {
  for (const { path, fill } of shapes) {
    context.fillStyle = fill;
    context.fill(new Path2D(path));
  }
}

export function drawFace(pen: Pen, player: Named, x: number, y: number, side: number): void {
  const picture = pen.image(pen.portraits.faceOf(player));
  inSquare(pen, x, y, side, () => {
    pen.context.clip(new Path2D(oval(32, 32, 32)));
    if (picture) pen.context.drawImage(picture, 0, 0, drawingSide, drawingSide);
    else fillShapes(pen, generatedFace(player));
  });
}

/** The outline that the pages give an uploaded crest. */
const roundedSquare = "M14 0h36q14 0 14 14v36q0 14-14 14H14Q0 64 0 50V14Q0 0 14 0z";

export function drawCrest(pen: Pen, team: Named, x: number, y: number, side: number): void {
  const picture = pen.image(pen.portraits.crestOf(team));
  inSquare(pen, x, y, side, () => {
    if (picture) {
      pen.context.clip(new Path2D(roundedSquare));
      return pen.context.drawImage(picture, 0, 0, drawingSide, drawingSide);
    }
    fillShapes(pen, generatedCrest(team.name, pen.portraits.colourOf(team)));
    pen.text(initialOf(team.name), 32, 32, {
      size: 29,
      colour: "#fff",
      bold: true,
      align: "center",
    });
  });
}
