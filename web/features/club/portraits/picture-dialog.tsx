import { ImagePlus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Area } from "react-easy-crop";
import { photoLimits } from "../../../../services/clubs/portraits/constants.ts";
import { api } from "../../../shared/api/client.ts";
import { ApiError } from "../../../shared/api/error.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { onDemand } from "../../../shared/ui/on-demand.tsx";
import { cropOf, type Photo, readPhoto } from "./photo.ts";
import styles from "./portraits.module.css";

const CropArea = onDemand(async () => (await import("./crop-area.tsx")).CropArea);

interface Props {
  title: string;
  kind: "face" | "crest";
  club: string;
  /** The picture's route, under the club's. */
  route: string;
  uploaded: boolean;
  onClose: () => void;
  /** The present picture, and whatever else is set with it. */
  children: ReactNode;
}

/** Chooses, crops and sends a face or a crest, or removes it. */
export function PictureDialog(props: Props): ReactNode {
  const { title, kind, club, route, uploaded, onClose, children } = props;
  const t = useTranslations("portraits");
  const input = useRef<HTMLInputElement>(null);
  const [photo, setPhoto] = useState<Photo | null>(null);
  const [area, setArea] = useState<Area | null>(null);
  const { run, busy, error } = useAction((work: () => Promise<void>) => work());
  const path = `/api/clubs/${club}`;

  useEffect(() => () => URL.revokeObjectURL(photo?.address ?? ""), [photo]);

  async function open(file: File): Promise<void> {
    const read = await readPhoto(file);
    if (typeof read === "string") {
      const limits = { ...photoLimits, hundredMillions: photoLimits.megapixels / 100 };
      throw new ApiError(400, read, t(read, limits));
    }
    setArea(null);
    setPhoto(read);
  }

  async function save(): Promise<void> {
    if (!photo || !area) return;
    await api(path + route, { method: "PUT", body: await cropOf(photo, area, kind === "crest") });
    await refresh(`${path}/portraits`);
    onClose();
  }

  async function remove(): Promise<void> {
    await api(path + route, { method: "DELETE" });
    await refresh(`${path}/portraits`);
  }

  const choose = (): void => input.current?.click();
  const actions = photo ? (
    <>
      <Button disabled={busy} onClick={choose}>
        {t("another")}
      </Button>
      <Button variant="primary" busy={busy} disabled={!area} onClick={() => run(save)}>
        {t("save")}
      </Button>
    </>
  ) : (
    <>
      {uploaded && (
        <Button icon={Trash2} disabled={busy} onClick={() => run(remove)}>
          {t("remove")}
        </Button>
      )}
      <Button variant="primary" icon={ImagePlus} busy={busy} onClick={choose}>
        {t(`${kind}.choose`)}
      </Button>
    </>
  );

  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again would go unheard.
          target.value = "";
          if (file) void run(() => open(file));
        }}
      />
      {photo ? (
        <CropArea key={photo.address} address={photo.address} kind={kind} onArea={setArea} />
      ) : (
        children
      )}
      <p className={styles.note}>{t(photo ? "drag" : `${kind}.note`)}</p>
      <ErrorNotice error={error} />
    </Dialog>
  );
}
