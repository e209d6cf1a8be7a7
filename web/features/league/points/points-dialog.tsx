import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { MatchPoints } from "./match-points.tsx";

type Props = ComponentProps<typeof MatchPoints> & { onClose: () => void };

export function PointsDialog({ onClose, ...match }: Props): ReactNode {
  const t = useTranslations("seasons.points");
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <MatchPoints {...match} />
    </Dialog>
  );
}
