import { KeyedMutex } from "../../keyed-mutex.ts";
import { pictureLimits } from "./constants.ts";
import { damagedPicture, notAPicture, tooManyPixels } from "./refusals.ts";

/** How JPEG, PNG and WebP begin, in hex. sharp reads more, SVG among them, but is shown only these. */
const signatures = /^(ffd8ff|89504e470d0a1a0a|52494646.{8}57454250)/;

/** One at a time: sharp works on Node's few threads, which passwords and files need too. */
const decoding = new KeyedMutex();

/** An upright square of WebP that has nothing of the file but its pixels: no place, time or camera. */
export async function encodePicture(file: Buffer): Promise<Buffer> {
  if (!signatures.test(file.toString("hex", 0, 12))) throw notAPicture();
  const { default: sharp } = await import("sharp");
  const { megapixels, side } = pictureLimits;
  const reading = {
    limitInputPixels: megapixels * 1e6,
    autoOrient: true,
    failOn: "error",
  } as const;
  return decoding.run("", async () => {
    try {
      return await sharp(file, reading)
        .resize(side, side)
        .webp()
        .timeout({ seconds: 20 })
        .toBuffer();
    } catch (error) {
      throw /pixel limit/.test(String(error)) ? tooManyPixels() : damagedPicture();
    }
  });
}
