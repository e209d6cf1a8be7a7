import { FileUp, FolderOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../../shared/ui/button.tsx";
import styles from "./drop-zone.module.css";
import { droppedFiles } from "./dropped-files.ts";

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
