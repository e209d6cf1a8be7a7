import { promisify } from "node:util";
import { inflateRaw } from "node:zlib";
import { codeOf } from "../../../../db/errors.ts";
import { refusal } from "../../../engine/refusal.ts";
import { Rejection } from "../../../errors/rejection.ts";
import { fault } from "../../fault.ts";
import { tableLimits } from "../limits.ts";

// The libraries trust the sizes that an archive states, or unpack it whole. zlib stops at a limit.

interface Entry {
  readonly deflated: boolean;
  readonly packedSize: number;
  readonly size: number;
  readonly offset: number;
}

const inflate = promisify(inflateRaw);

/** A field with this value has its real one among the Zip64 records. */
const overflow = 0xffffffff;

export function damagedWorkbook(): Rejection {
  return fault(
    undefined,
    "damaged-workbook",
    "This is not a whole .xlsx workbook. Open it in Excel or WPS, and save it again as .xlsx or CSV.",
    "这不是完整的 .xlsx 工作簿。请用 Excel 或 WPS 打开，另存为 .xlsx 或 CSV 再导入。",
  );
}

function unpacksTooLarge(): Rejection {
  const size = `${tableLimits.unpackedBytes / 2 ** 20} MiB`;
  const en = `A workbook may unpack to ${size}, and this one is larger. Save the results sheet alone, as CSV.`;
  const zh = `工作簿解压后超过了 ${size} 的上限。请把成绩表单独另存为 CSV。`;
  return new Rejection("too-large", refusal("too-large", en, zh));
}

/** `fields` are the size, the packed size and the offset, as the directory gives them. */
function widened(fields: readonly number[], extras: Buffer): number[] {
  let at = 0;
  while (at < extras.length && extras.readUInt16LE(at) !== 1) at += 4 + extras.readUInt16LE(at + 2);
  let next = at - 4;
  return fields.map((field) => {
    if (field !== overflow) return field;
    next += 8;
    return Number(extras.readBigUInt64LE(next));
  });
}

function directoryStart(zip: Buffer): number {
  const end = zip.lastIndexOf("PK\x05\x06");
  const start = zip.readUInt32LE(end < 0 ? zip.length : end + 16);
  if (start !== overflow) return start;
  return Number(zip.readBigUInt64LE(Number(zip.readBigUInt64LE(end - 12)) + 48));
}

function entriesOf(zip: Buffer): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (let at = directoryStart(zip); zip.readUInt32LE(at) === 0x02014b50; ) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extrasEnd = nameEnd + zip.readUInt16LE(at + 30);
    const fields = [24, 20, 42].map((field) => zip.readUInt32LE(at + field));
    const [size = 0, packedSize = 0, offset = 0] = widened(
      fields,
      zip.subarray(nameEnd, extrasEnd),
    );
    const name = zip
      .toString("utf8", at + 46, nameEnd)
      .replaceAll("\\", "/")
      .toLowerCase();
    entries.set(name, { deflated: zip.readUInt16LE(at + 10) !== 0, packedSize, size, offset });
    at = extrasEnd + zip.readUInt16LE(at + 32);
  }
  return entries;
}

/** Unpacks an archive's parts one by one, within one limit for them all. */
export class Archive {
  private readonly entries: Map<string, Entry>;
  private left = tableLimits.unpackedBytes;

  constructor(private readonly zip: Buffer) {
    try {
      this.entries = entriesOf(zip);
    } catch {
      throw damagedWorkbook();
    }
  }

  async part(name: string): Promise<Buffer | undefined> {
    const entry = this.entries.get(name.toLowerCase());
    if (!entry) return undefined;
    if (entry.size >= this.left) throw unpacksTooLarge();
    const part = await this.unpack(entry);
    if (part.length !== entry.size) throw damagedWorkbook();
    this.left -= part.length;
    return part;
  }

  private async unpack({ deflated, packedSize, offset }: Entry): Promise<Buffer> {
    const { zip } = this;
    try {
      const start = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
      const packed = zip.subarray(start, start + packedSize);
      return deflated ? await inflate(packed, { maxOutputLength: this.left }) : packed;
    } catch (error) {
      throw codeOf(error) === "ERR_BUFFER_TOO_LARGE" ? unpacksTooLarge() : damagedWorkbook();
    }
  }
}
