import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { SeatList } from "../lobby/seat-list.tsx";
import { SeatDialog } from "./seat-dialog.tsx";

/** Who plays each seat, for the judge to change during a match. */
export function SeatsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("room.menu");
  const [seat, setSeat] = useState<Seat | null>(null);
  if (seat !== null) return <SeatDialog seat={seat} onClose={() => setSeat(null)} />;
  return (
    <Dialog title={t("seats")} onClose={onClose}>
      <SeatList mayTap={() => true} onTap={setSeat} />
    </Dialog>
  );
}
