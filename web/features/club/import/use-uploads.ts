import { useEffect, useRef, useState } from "react";
import { refresh } from "../../../shared/api/use-api.ts";
import { type FileUpload, sendUpload } from "./upload.ts";

export interface Uploads {
  readonly uploads: readonly FileUpload[];
  readonly add: (files: readonly File[]) => void;
  readonly stop: () => void;
  readonly resume: () => void;
}

function moved(
  uploads: readonly FileUpload[],
  from: FileUpload["status"],
  to: FileUpload["status"],
): FileUpload[] {
  return uploads.map((each) => {
    return each.status === from ? { key: each.key, file: each.file, status: to } : each;
  });
}

/** Sends files one at a time and in order. A failure that is not the file's own holds the rest. */
export function useUploads(club: string): Uploads {
  const [uploads, setUploads] = useState<readonly FileUpload[]>([]);
  const sending = useRef(false);
  const nextKey = useRef(0);

  useEffect(() => {
    const next = uploads.find(({ status }) => status === "waiting");
    if (!next || sending.current) return;
    sending.current = true;
    void sendUpload(club, next).then((sent) => {
      sending.current = false;
      setUploads((before) => {
        const after = before.map((each) => (each.key === sent.key ? sent : each));
        return sent.status === "unsent" ? moved(after, "waiting", "unsent") : after;
      });
    });
  }, [club, uploads]);

  const busy = uploads.some(({ status }) => status === "waiting");
  useEffect(() => {
    if (!busy) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("beforeunload", warn);
      void refresh(`/api/clubs/${club}/`);
    };
  }, [club, busy]);

  function add(files: readonly File[]): void {
    const added = files.map(
      (file): FileUpload => ({ key: nextKey.current++, file, status: "waiting" }),
    );
    // A file that was mended and is chosen again takes the place of its refusal.
    const names = new Set(files.map(({ name }) => name));
    const stands = ({ file, error }: FileUpload): boolean => !error || !names.has(file.name);
    setUploads((before) => [...before.filter(stands), ...added]);
  }

  return {
    uploads,
    add,
    stop: () => setUploads((before) => moved(before, "waiting", "unsent")),
    resume: () => setUploads((before) => moved(before, "unsent", "waiting")),
  };
}
