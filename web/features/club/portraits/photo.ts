import type { Area } from "react-easy-crop";
import { photoLimits, pictureLimits } from "../../../../services/clubs/portraits/constants.ts";

/** A chosen file, upright, and small enough for a phone to drag about. */
export interface Photo {
  readonly canvas: HTMLCanvasElement;
  /** To be revoked. */
  readonly address: string;
}

export type PhotoFault = "notAPicture" | "tooManyBytes" | "tooManyPixels";

const workingSide = 1600;

function paint(
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("No canvas");
  context.imageSmoothingQuality = "high";
  draw(context);
  return canvas;
}

function blobOf(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture"))), type, 0.92);
  });
}

/** The browser turns it as its EXIF says, and reads what the server does not, such as HEIC. */
function imageAt(address: string): Promise<HTMLImageElement | null> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = address;
  });
}

async function reduced(image: HTMLImageElement): Promise<Photo> {
  const scale = Math.min(1, workingSide / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = paint(width, height, (context) => context.drawImage(image, 0, 0, width, height));
  return { canvas, address: URL.createObjectURL(await blobOf(canvas, "image/png")) };
}

export async function readPhoto(file: File): Promise<Photo | PhotoFault> {
  if (file.type.includes("svg")) return "notAPicture";
  if (file.size > photoLimits.megabytes * 2 ** 20) return "tooManyBytes";
  const address = URL.createObjectURL(file);
  try {
    const image = await imageAt(address);
    if (!image) return "notAPicture";
    if (image.width * image.height > photoLimits.megapixels * 1e6) return "tooManyPixels";
    return await reduced(image);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** `area` may reach beyond the photo. What it leaves bare is white, unless it may be `clear`. */
export function cropOf({ canvas }: Photo, area: Area, clear: boolean): Promise<Blob> {
  const side = 2 * pictureLimits.side;
  const square = paint(side, side, (context) => {
    context.fillStyle = clear ? "transparent" : "#fff";
    context.fillRect(0, 0, side, side);
    context.scale(side / area.width, side / area.height);
    context.drawImage(canvas, -area.x, -area.y);
  });
  return blobOf(square, clear ? "image/png" : "image/jpeg");
}
