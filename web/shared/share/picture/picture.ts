import { create } from "qrcode";
import type { PortraitLookup } from "../../people/portraits.tsx";
import type { Poster, PosterBlock, PosterFrame } from "../poster.ts";
import { drawCard } from "./card.ts";
import { drawChapter } from "./chapter.ts";
import { drawHead } from "./head.ts";
import { Pen, pictureSize } from "./pen.ts";
import { drawRanking } from "./ranking.ts";
import { drawSeats } from "./seats.ts";

const { width, margin, inner } = pictureSize;

/** 1080 pixels wide, as a chat shows it. */
const usualScale = 2.25;
/** In pixels: Safari on a phone leaves a larger canvas blank. */
const largestArea = 16_000_000;
const tallest = 16_000;

function drawBlock(pen: Pen, block: PosterBlock, top: number): number {
  switch (block.kind) {
    case "seats":
      return drawSeats(pen, block, top) + 6;
    case "chapter":
      return drawChapter(pen, block, top);
    case "ranking":
      return drawRanking(pen, block, top);
  }
}

function drawCode(pen: Pen, link: string, top: number): number {
  const { size, data } = create(link).modules;
  const square = 2;
  const side = (size + 8) * square;
  const left = margin + inner - side;
  pen.box(left, top, side, side, 6, "#fff");
  pen.context.beginPath();
  for (const [index, dark] of data.entries()) {
    const [column, row] = [(index % size) + 4, Math.floor(index / size) + 4];
    if (dark) pen.context.rect(left + column * square, top + row * square, square, square);
  }
  pen.context.fillStyle = "#000";
  pen.context.fill();
  return top + side;
}

/** The notes and the code, and the paper under it all. Gives the picture's height. */
function drawFoot(pen: Pen, { notes, link }: PosterFrame, foot: number, palette = pen.day): number {
  const small = { size: 12, colour: palette.colour("text-soft") };
  const room = link ? inner - 140 : inner;
  const words = notes.reduce((y, note) => pen.paragraph(note, margin, y, small, room), foot);
  const height = Math.max(words, link ? drawCode(pen, link, foot) : 0) + margin;
  pen.under(0, 0, width, height + 1, 0, palette.colour("page"));
  return height;
}

function draw(pen: Pen, poster: Poster, frame: PosterFrame): number {
  const { card, subtitle } = poster;
  if (card) return drawFoot(pen, frame, drawCard(pen, card, subtitle, frame.club) + 16, pen.night);
  const head = drawHead(pen, poster, frame.club) + 8;
  const foot = poster.blocks.reduce((y, block) => drawBlock(pen, block, y + 8), head);
  return drawFoot(pen, frame, foot + 16);
}

/** A PNG as a `data:` address, the only kind that WeChat lets one save. Null if it cannot be drawn. */
export async function pictureOf(
  poster: Poster,
  frame: PosterFrame,
  portraits: PortraitLookup,
): Promise<string | null> {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!context) return null;
  const pen = new Pen(context, portraits);
  // The first drawing only finds the height and the images. Setting the size wipes it.
  const height = draw(pen, poster, frame);
  await pen.imagesLoaded();
  const scale = Math.min(usualScale, tallest / height, Math.sqrt(largestArea / (width * height)));
  canvas.width = Math.floor(width * scale);
  canvas.height = Math.floor(height * scale);
  context.scale(scale, scale);
  draw(pen, poster, frame);
  const address = canvas.toDataURL("image/png");
  return address.startsWith("data:image/png") ? address : null;
}
