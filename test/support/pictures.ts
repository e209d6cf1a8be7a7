import sharp from "sharp";

const colours = { red: [220, 30, 30], green: [30, 180, 30], blue: [30, 30, 220] } as const;
type Colour = keyof typeof colours;

function filled(colour: Colour, width: number, height: number) {
  const [r, g, b] = colours[colour];
  return { create: { width, height, channels: 3, background: { r, g, b } } } as const;
}

export function plainPicture(colour: Colour, side = 8): Promise<Buffer> {
  return sharp(filled(colour, side, side))
    .png()
    .toBuffer();
}

/** As a phone held upright saves it: on its side, with where it was. Upright, red is above blue. */
export function cameraPhoto(width = 400, height = 300): Promise<Buffer> {
  return sharp(filled("blue", width, height))
    .composite([{ input: filled("red", width / 2, height), left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: "SomeCamera" }, IFD3: { GPSLatitude: "31/1 14/1 0/1" } })
    .jpeg()
    .toBuffer();
}

/** The colour at a point, given as shares of the width and the height. */
export async function colourAt(picture: Buffer, across = 0.5, down = 0.5): Promise<string> {
  const { data, info } = await sharp(picture).raw().toBuffer({ resolveWithObject: true });
  const pixel = Math.floor(down * info.height) * info.width + Math.floor(across * info.width);
  const seen = [...data.subarray(pixel * info.channels).subarray(0, 3)];
  const isNear = (rgb: readonly number[]) =>
    rgb.every((part, at) => Math.abs(part - seen[at]) < 20);
  return Object.entries(colours).find(([, rgb]) => isNear(rgb))?.[0] ?? seen.join();
}
