import { IdCard } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { useRoom } from "../../../../features/room/session.ts";
import { IconButton } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { CardCover } from "../../table/card-cover.tsx";
import { knowledgeAs } from "../knowledge.ts";
import { NumberPad } from "../questions/number-pad.tsx";
import { OwnCard } from "../seat/own-card.tsx";
import { useLiveMatch } from "../use-live-match.ts";

function Cover({ seat, onClose }: { seat: Seat; onClose: () => void }): ReactNode {
  const { own, names } = useLiveMatch();
  const face = <OwnCard seat={seat} known={knowledgeAs(own.sights, seat)} />;
  return <CardCover seat={seat} name={names[seat]} face={face} onClose={onClose} />;
}

/** For a player with no phone: what their seat knows, and nothing else, over the whole display. */
export function ShowCard({ onShow }: { onShow: () => void }): ReactNode {
  const t = useTranslations("live.judge");
  const { room } = useRoom();
  const [shown, setShown] = useState<Seat | "choosing" | null>(null);
  const seats = room.seats.filter(({ holder }) => holder === "judge").map(({ seat }) => seat);
  if (seats.length === 0) return null;

  function show(seat: Seat): void {
    onShow();
    setShown(seat);
  }

  return (
    <>
      <IconButton icon={IdCard} label={t("showCard")} onClick={() => setShown("choosing")} />
      {shown === "choosing" && (
        <Dialog title={t("showCard")} onClose={() => setShown(null)}>
          <NumberPad enabled={seats} chosen={[]} onTap={show} />
        </Dialog>
      )}
      {typeof shown === "number" &&
        createPortal(<Cover seat={shown} onClose={() => setShown(null)} />, document.body)}
    </>
  );
}
