import { posix } from "node:path";
import { fault, unsupportedFile } from "../../fault.ts";
import { spreadsheetLimits } from "../limits.ts";
import { type Grid, SizeBudget } from "./grid.ts";
import { readSharedStrings, readWorksheet } from "./worksheet.ts";
import { visitXml } from "./xml.ts";
import { Archive, damagedWorkbook } from "./zip.ts";

interface Link {
  readonly id: string;
  readonly type: string;
  readonly path: string;
}

function refuseCrowded(listed: number): void {
  if (listed < spreadsheetLimits.parts) return;
  const most = spreadsheetLimits.parts.toLocaleString("en");
  const en = `A workbook may have up to ${most} sheets and other parts. Save the results sheet alone.`;
  const zh = `工作簿最多 ${most} 张工作表，请把成绩表单独另存。`;
  throw fault(undefined, "too-many-sheets", en, zh);
}

/** The parts that the part at `path` refers to. */
async function linksOf(archive: Archive, path: string): Promise<Link[]> {
  const { dir, base } = posix.parse(path);
  const xml = await archive.part(posix.join(dir, "_rels", `${base}.rels`));
  if (!xml) throw damagedWorkbook();
  const links: Link[] = [];
  visitXml(xml, {
    open(tag, attribute) {
      if (tag !== "Relationship") return;
      refuseCrowded(links.length);
      links.push({
        id: attribute("Id") ?? "",
        type: posix.basename(attribute("Type") ?? ""),
        path: posix.resolve("/", dir, attribute("Target") ?? "").slice(1),
      });
    },
  });
  return links;
}

/** The sheets that are not hidden. */
export async function readWorkbook(bytes: Buffer): Promise<Grid[]> {
  const archive = await Archive.open(bytes);
  const main = (await linksOf(archive, "")).find(({ type }) => type === "officeDocument");
  // A Word or PowerPoint file is packed just as a workbook is.
  if (main && /^(word|ppt)\//.test(main.path)) throw unsupportedFile("not-text");
  const workbook = main && (await archive.part(main.path));
  if (!main || !workbook) throw damagedWorkbook();

  const names = new Map<string | undefined, string>();
  let from1904 = false;
  visitXml(workbook, {
    open(tag, attribute) {
      if (tag === "workbookPr") from1904 ||= /^(1|true)$/.test(attribute("date1904") ?? "");
      if (tag !== "sheet" || /hidden/i.test(attribute("state") ?? "")) return;
      refuseCrowded(names.size);
      names.set(attribute("id"), (attribute("name") ?? "").slice(0, 40));
    },
  });
  if (names.size === 0) throw damagedWorkbook();

  const budget = new SizeBudget();
  const links = await linksOf(archive, main.path);
  const shared = await archive.part(links.find(({ type }) => type === "sharedStrings")?.path ?? "");
  const strings = shared ? readSharedStrings(shared, budget) : [];
  const paths = new Map<string | undefined, string>(links.map(({ id, path }) => [id, path]));
  const grids: Grid[] = [];
  for (const [id, sheet] of names) {
    const xml = await archive.part(paths.get(id) ?? "");
    if (!xml) throw damagedWorkbook();
    budget.takeRow();
    grids.push({ sheet, rows: readWorksheet(xml, strings, budget), from1904 });
  }
  return grids;
}
