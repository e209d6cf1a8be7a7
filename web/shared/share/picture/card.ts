import type { PosterCard } from "../card.ts";
import { drawBest, drawFigures, drawForm, drawSeals, drawTitles } from "./card-rows.ts";
import { cardColours, drawSky, portraitMiddle, ring } from "./card-sky.ts";
import { type Pen, pictureSize, type TextStyle } from "./pen.ts";
import { drawCrest, drawFace } from "./portraits.ts";

const { width, inner } = pictureSize;
const middle = width / 2;
const edge = 32;
const side = 208;

function drawPortrait(pen: Pen, { player, team }: PosterCard, colour: string): void {
  const left = middle - side / 2;
  if (player) {
    ring(pen, side / 2 + 4, 10, colour);
    ring(pen, side / 2 + 10, 2.5, cardColours.gold);
    drawFace(pen, player, left, portraitMiddle, side);
  } else if (team) drawCrest(pen, team, left, portraitMiddle, side);
}

/** A long name is set smaller before it is cut short. */
function drawName(pen: Pen, name: string, y: number): void {
  const type: TextStyle = { size: 44, colour: cardColours.text, bold: true, align: "center" };
  const room = inner - edge;
  const size = Math.max(22, Math.min(1, room / pen.widthOf(name, type)) * (type.size - 1));
  pen.text(name, middle, y, { ...type, size }, room);
}

function drawTeam(pen: Pen, { player, team }: PosterCard, top: number): number {
  if (!player || !team) return top;
  const type = { size: 19, colour: cardColours.text, bold: true };
  const taken = Math.min(pen.widthOf(team.name, type), 300);
  const left = middle - (taken + 38) / 2;
  drawCrest(pen, team, left, top + 17, 30);
  pen.text(team.name, left + 38, top + 18, type, 300);
  return top + 38;
}

/** All of a card's picture but the foot. Gives its height. */
export function drawCard(pen: Pen, card: PosterCard, subtitle: string, club: string): number {
  const colour = card.team ? pen.portraits.colourOf(card.team) : cardColours.glow;
  const soft = { size: 14, colour: cardColours.soft };
  const dated = pen.text(card.date, width - edge, 42, { ...soft, align: "right" });
  const heading = { size: 16, colour: cardColours.gold, bold: true };
  pen.text(club, edge, 42, heading, width - 2 * edge - dated - 16);
  drawPortrait(pen, card, colour);
  const named = portraitMiddle + side / 2 + 50;
  drawName(pen, (card.player ?? card.team)?.name ?? "", named);
  const top = drawTeam(pen, card, named + 28);
  pen.text(subtitle, middle, top + 14, { ...soft, align: "center" }, inner - edge);
  const rows = [drawTitles, drawFigures, drawSeals, drawBest, drawForm];
  const height = rows.reduce((y, drawRow) => drawRow(pen, card, y), top + 32) + 32;
  drawSky(pen, colour, height);
  return height;
}
