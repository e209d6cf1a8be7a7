import type { PortraitLookup } from "../../people/portraits.tsx";
import type { SeatChip } from "../poster.ts";
import { type Palette, pageFont, paletteOf } from "./palette.ts";
import { fitted, wrapped } from "./wrap.ts";

/** In the picture's own units, which are about a phone's CSS pixels. */
export const pictureSize = { width: 480, margin: 20, inner: 440 };

/** In milliseconds. */
const imageWait = 4_000;

export interface TextStyle {
  readonly size: number;
  readonly colour: string;
  readonly bold?: boolean;
  /** Only for the words that a catalogue lists. */
  readonly brush?: boolean;
  readonly align?: CanvasTextAlign;
}

/** Draws on a canvas. A text's `y` is the middle of its line. */
export class Pen {
  readonly day = paletteOf("light");
  readonly night = paletteOf("dark");
  private readonly font = pageFont("font");
  private readonly brush = pageFont("font-brush");

  private readonly images = new Map<string, HTMLImageElement>();
  private readonly awaited: Promise<unknown>[] = [];

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly portraits: PortraitLookup,
  ) {}

  /** Null until it has loaded. The first drawing asks for it, so that the second has it. */
  image(address: string | null): HTMLImageElement | null {
    if (address === null) return null;
    const image = this.images.get(address) ?? Object.assign(new Image(), { src: address });
    this.images.set(address, image);
    return image.complete && image.naturalWidth > 0 ? image : null;
  }

  /** For anything else that the second drawing needs. */
  waitFor(loading: Promise<unknown>): void {
    this.awaited.push(loading);
  }

  /** A slow or missing image does not keep the picture from being made. */
  async imagesLoaded(): Promise<void> {
    const decoded = [...this.images.values()].map((image) => image.decode());
    const loaded = Promise.allSettled([...decoded, ...this.awaited]);
    await Promise.race([loaded, new Promise((done) => setTimeout(done, imageWait))]);
  }

  widthOf(text: string, { size, bold, brush }: TextStyle): number {
    const font = `${bold || brush ? 700 : 400} ${size}px ${brush ? this.brush : this.font}`;
    if (brush) this.waitFor(document.fonts.load(font, text));
    this.context.font = font;
    return this.context.measureText(text).width;
  }

  /** One line, cut short if it is wider than `room`. Gives its width. */
  text(text: string, x: number, y: number, type: TextStyle, room = pictureSize.inner): number {
    const shown = fitted(text, room, (part) => this.widthOf(part, type));
    const width = this.widthOf(shown, type);
    this.context.fillStyle = type.colour;
    this.context.textAlign = type.align ?? "left";
    this.context.textBaseline = "middle";
    this.context.fillText(shown, x, y);
    return width;
  }

  /** As many lines as it takes, from `top`. Gives their foot. */
  paragraph(
    text: string,
    x: number,
    top: number,
    type: TextStyle,
    room = pictureSize.inner,
  ): number {
    const leading = Math.round(type.size * 1.5);
    const lines = wrapped(text, room, (part) => this.widthOf(part, type));
    for (const [index, line] of lines.entries()) {
      this.text(line, x, top + leading * (index + 0.5), type, room);
    }
    return top + leading * lines.length;
  }

  /** By arcs, since the browsers inside older chat apps have no `roundRect`. */
  box(x: number, y: number, width: number, height: number, radius: number, fill: string): void {
    const { context } = this;
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(x + width, y, x + width, y + height, radius);
    context.arcTo(x + width, y + height, x, y + height, radius);
    context.arcTo(x, y + height, x, y, radius);
    context.arcTo(x, y, x + width, y, radius);
    context.fillStyle = fill;
    context.fill();
  }

  /** Lays a box under what is already drawn, for content whose height is known only afterwards. */
  under(x: number, y: number, width: number, height: number, radius: number, fill: string): void {
    this.context.globalCompositeOperation = "destination-over";
    this.box(x, y, width, height, radius, fill);
    this.context.globalCompositeOperation = "source-over";
  }

  /** A seat's number. A wolf's is square, so that colour is not the only sign. */
  chip({ seat, tone }: SeatChip, x: number, y: number, side: number, palette: Palette): void {
    const { strong, soft, round } = palette.tone(tone);
    const isPlain = tone === "plain";
    const radius = round ? side / 2 : side / 5;
    this.box(x, y - side / 2, side, side, radius, isPlain ? soft : strong);
    const colour = palette.colour(isPlain ? "text" : "surface");
    const type: TextStyle = { size: side * 0.54, colour, bold: true, align: "center" };
    this.text(String(seat), x + side / 2, y + 0.5, type);
  }
}
