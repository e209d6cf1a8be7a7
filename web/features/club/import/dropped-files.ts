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
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const folder = entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : null;
    const sheets = folder ? await sheetsIn(folder).catch(() => []) : [];
    return sheets.length > 0 || !file ? sheets : [file];
  });
  return (await Promise.all(lists)).flat();
}
