import { ZoomIn, ZoomOut } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import Cropper, { type Area } from "react-easy-crop";
import styles from "./portraits.module.css";

interface Props {
  address: string;
  kind: "face" | "crest";
  onArea: (area: Area) => void;
}

const mostZoom = 6;

/** A face fills its circle. A crest may be made smaller than its square, so that a wide one fits. */
export function CropArea({ address, kind, onArea }: Props): ReactNode {
  const t = useTranslations("portraits");
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const isFace = kind === "face";
  const leastZoom = isFace ? 1 : 0.3;
  return (
    <>
      <div className={styles.cropping}>
        <Cropper
          image={address}
          aspect={1}
          crop={crop}
          zoom={zoom}
          minZoom={leastZoom}
          maxZoom={mostZoom}
          cropShape={isFace ? "round" : "rect"}
          restrictPosition={isFace}
          showGrid={false}
          cropperProps={{ role: "group", "aria-label": t("drag") }}
          onCropChange={setCrop}
          onZoomChange={setZoom}
          onCropAreaChange={(_, pixels) => onArea(pixels)}
        />
      </div>
      <div className={styles.zoom}>
        <ZoomOut />
        <input
          type="range"
          aria-label={t("zoom")}
          min={leastZoom}
          max={mostZoom}
          step={0.05}
          value={zoom}
          onChange={(event) => setZoom(event.target.valueAsNumber)}
        />
        <ZoomIn />
      </div>
    </>
  );
}
