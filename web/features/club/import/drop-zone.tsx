import { FileUp, FolderOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./drop-zone.module.css";

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A folder is handed over a hundred entries at a time.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

async function sheetsIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const sheets = (await entriesIn(folder)).filter((entry): entry is FileSystemFileEntry => {
    return entry.isFile && /^[^.~].*\.(json|csv|xlsx?)$/i.test(entry.name);
  });
  sheets.sort((one, other) => one.name.localeCompare(other.name));
  return Promise.all(
    sheets.map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject))),
  );
}

/** A folder stands for the sheets and tables in it. One that has none is listed itself, and refused. */
async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const folder = entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : null;
    const sheets = folder ? await sheetsIn(folder).catch(() => []) : [];
    return sheets.length > 0 || !file ? sheets : [file];
  });
  return (await Promise.all(lists)).flat();
}

interface Props {
  onFiles: (files: readonly File[]) => void;
  /** Leaves the room to the results. */
  compact: boolean;
}

/** The whole window takes the drop: a near miss would open the file in place of the page. */
function useWindowDrop(onFiles: Props["onFiles"]): boolean {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (
      type: "dragover" | "dragleave" | "drop",
      handle: (event: DragEvent) => void,
    ): void => {
      addEventListener(type, handle, { signal: listening.signal });
    };
    on("dragover", (event) => {
      event.preventDefault();
      setOver(true);
    });
    on("dragleave", () => setOver(false));
    on("drop", (event) => {
      event.preventDefault();
      setOver(false);
      if (event.dataTransfer) void droppedFiles(event.dataTransfer).then(onFiles);
    });
    return () => listening.abort();
  }, [onFiles]);
  return over;
}

export function DropZone({ onFiles, compact }: Props): ReactNode {
  const t = useTranslations("records");
  const input = useRef<HTMLInputElement>(null);
  const over = useWindowDrop(onFiles);
  return (
    <div className={styles.zone} data-over={over} data-compact={compact}>
      <FileUp className={styles.icon} />
      <p className={styles.drop}>{t("drop")}</p>
      <Button
        variant={compact ? "plain" : "primary"}
        icon={FolderOpen}
        onClick={() => input.current?.click()}
      >
        {t("choose")}
      </Button>
      {!compact && <p className={styles.promise}>{t("promise")}</p>}
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again, once it is mended, would be no change.
          target.value = "";
        }}
      />
    </div>
  );
}
