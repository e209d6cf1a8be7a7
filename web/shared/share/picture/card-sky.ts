import { type Pen, pictureSize } from "./pen.ts";

/** A card is a night sky in either theme. */
export const cardColours = {
  text: "#fff",
  soft: "#c3c6dd",
  gold: "#f5cb62",
  onGold: "#2a2008",
  panel: "rgba(255, 255, 255, 0.08)",
  glow: "#5560d8",
};

export const portraitMiddle = 190;

const { width } = pictureSize;
const middle = width / 2;
const rays = 16;
const stars = [
  [58, 110, 1.6],
  [92, 268, 1.1],
  [40, 330, 1.4],
  [118, 84, 1],
  [392, 92, 1.2],
  [432, 170, 1.8],
  [404, 290, 1.1],
  [446, 352, 1.3],
] as const;

/** Around the portrait. */
export function ring({ context }: Pen, radius: number, thickness: number, colour: string): void {
  context.beginPath();
  context.arc(middle, portraitMiddle, radius, 0, 2 * Math.PI);
  context.lineWidth = thickness;
  context.strokeStyle = colour;
  context.stroke();
}

/** `colour` is six hexadecimal digits, and `opacity` two more. */
function fading({ context }: Pen, colour: string, opacity: string, reach: number): CanvasGradient {
  const glow = context.createRadialGradient(
    middle,
    portraitMiddle,
    80,
    middle,
    portraitMiddle,
    reach,
  );
  glow.addColorStop(0, colour + opacity);
  glow.addColorStop(1, `${colour}00`);
  return glow;
}

/** Lays the frame, the stars, rays in the team's colour and the night under what is drawn. */
export function drawSky(pen: Pen, colour: string, height: number): void {
  const { context } = pen;
  context.save();
  context.globalCompositeOperation = "destination-over";
  context.lineWidth = 1;
  context.strokeStyle = `${cardColours.gold}88`;
  context.strokeRect(12, 12, width - 24, height - 24);
  for (const [x, y, radius] of stars) pen.box(x, y, 2 * radius, 2 * radius, radius, "#fffb");

  context.beginPath();
  for (let ray = 0; ray < rays; ray++) {
    const angle = (2 * Math.PI * (ray - 0.25)) / rays;
    context.moveTo(middle, portraitMiddle);
    context.arc(middle, portraitMiddle, 290, angle, angle + Math.PI / rays);
  }
  context.fillStyle = fading(pen, "#ffffff", "26", 290);
  context.fill();

  const night = context.createLinearGradient(0, 0, 0, height);
  night.addColorStop(0, "#20265a");
  night.addColorStop(1, "#0e1026");
  for (const fill of [fading(pen, colour, "cc", 330), night]) {
    context.fillStyle = fill;
    context.fillRect(0, 0, width, height);
  }
  context.restore();
}
