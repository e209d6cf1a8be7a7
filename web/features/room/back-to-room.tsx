import { Smartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { playedIn } from "../../shared/address/played-matches.ts";
import { useApi } from "../../shared/api/use-api.ts";
import { ButtonLink } from "../../shared/ui/button.tsx";
import { roomAddress } from "./address.ts";
import { useRoomOf } from "./use-room-of.ts";

/** From a replay to its room, while that is open, for a member or for whoever played there. */
export function BackToRoom({ match }: { match: string }): ReactNode {
  const t = useTranslations("replay.links");
  const listed = useRoomOf(match);
  const code = playedIn(match)?.code;
  const info = useApi(code ? `/api/rooms/${code}` : null);
  const address = code && info.data && !info.error ? roomAddress(code) : listed?.address;
  if (!address) return null;
  return (
    <ButtonLink icon={Smartphone} href={address}>
      {t("backToRoom")}
    </ButtonLink>
  );
}
