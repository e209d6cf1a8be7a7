import { History } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RoomView } from "../../services/matches/rooms/replies.ts";
import { holdSeatKey } from "../address/key.ts";
import { ButtonLink } from "../ui/button.tsx";

interface Props {
  room: RoomView;
  seatKey: string | null;
}

/** The key goes with the tab, not in the address: people share replays, and it opens their seat. */
export function ReplayLink({ room: { club, match }, seatKey }: Props): ReactNode {
  const t = useTranslations("room");
  if (match?.status !== "over") return null;
  return (
    <ButtonLink
      icon={History}
      href={`/c/${club.slug}/matches/${match.id}`}
      onClick={() => seatKey && holdSeatKey(club.slug, seatKey)}
    >
      {t("replay")}
    </ButtonLink>
  );
}
