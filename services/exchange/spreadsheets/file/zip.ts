import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { refusal } from "../../../engine/refusal.ts";
import { Rejection } from "../../../errors/rejection.ts";
import { fault } from "../../fault.ts";
import { spreadsheetLimits } from "../limits.ts";

/** As many as a plain zip can list, and far more than any workbook has. Each takes memory. */
const mostEntries = 0xffff;

export function damagedWorkbook(): Rejection {
  const en =
    "This is not a whole .xlsx workbook. Open it in Excel or WPS, and save it again as .xlsx or CSV.";
  const zh = "这不是完整的 .xlsx 工作簿。请用 Excel 或 WPS 打开，另存为 .xlsx 或 CSV 再导入。";
  return fault(undefined, "damaged-workbook", en, zh);
}

function unpacksTooLarge(): Rejection {
  const size = `${spreadsheetLimits.unpackedBytes / 2 ** 20} MiB`;
  const en = `A workbook may unpack to ${size}, and this one is larger. Save the results sheet alone, as CSV.`;
  const zh = `工作簿解压后超过了 ${size} 的上限。请把成绩表单独另存为 CSV。`;
  return new Rejection("too-large", refusal("too-large", en, zh));
}

/** A site that exports workbooks may print more after the zip's last record, which yauzl refuses. */
function withoutTrailingBytes(bytes: Buffer): Buffer {
  const lastRecord = bytes.lastIndexOf("PK\x05\x06");
  const commentLength = bytes.readUInt16LE(lastRecord + 20);
  return bytes.subarray(0, lastRecord + 22 + commentLength);
}

/** Unpacks an archive's parts one by one, within one limit for them all. */
export class Archive {
  private left = spreadsheetLimits.unpackedBytes;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<Archive> {
    // An odd name or size is no fault in a part that is never read.
    const lenient = { decodeStrings: false, validateEntrySizes: false };
    try {
      const zip = await fromBufferPromise(withoutTrailingBytes(bytes), lenient);
      if (zip.entryCount > mostEntries) throw damagedWorkbook();
      const entries = new Map<string, Entry>();
      for await (const entry of zip.eachEntry()) {
        entries.set(entry.fileNameRaw.toString().replaceAll("\\", "/").toLowerCase(), entry);
      }
      return new Archive(zip, entries);
    } catch {
      throw damagedWorkbook();
    }
  }

  async part(name: string): Promise<Buffer | undefined> {
    const entry = this.entries.get(name.toLowerCase());
    if (!entry) return undefined;
    if (entry.uncompressedSize >= this.left) throw unpacksTooLarge();
    const part = await this.unpack(entry).catch((error: unknown) => {
      throw error instanceof Rejection ? error : damagedWorkbook();
    });
    if (part.length !== entry.uncompressedSize) throw damagedWorkbook();
    return part;
  }

  /** Counts what really comes out, since the stated size may be a lie. */
  private async unpack(entry: Entry): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for await (const chunk of await this.zip.openReadStreamPromise(entry)) {
      this.left -= chunk.length;
      if (this.left < 0) throw unpacksTooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }
}
