import { UserCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlayerProfile } from "../../../../services/clubs/players/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { ConfirmButton } from "../../../shared/forms/confirm.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { claimPlayer, useOwnClaim } from "../settings/claims.tsx";

/** For a member who is linked to no player, on the page of a player who has no member. */
export function ClaimButton({ player }: { player: PlayerProfile }): ReactNode {
  const t = useTranslations("people.claims");
  const words = useTranslations("settings.membership");
  const path = `/api/clubs/${useAddress().club}`;
  const club = useClub().data;
  const mayClaim = Boolean(club?.role) && !club?.playerId && !player.claimed && !player.erased;
  const claim = useOwnClaim(mayClaim ? path : null);
  if (!mayClaim) return null;
  if (claim?.player.id === player.id) return <Tag tone="info">{t("waiting")}</Tag>;
  return (
    <ConfirmButton
      gentle
      icon={UserCheck}
      label={words("thatIsMe")}
      title={t("ask", { name: player.name })}
      verb={words("thatIsMe")}
      onConfirm={() => claimPlayer(path, player.id)}
    >
      {t(club?.role === "owner" ? "atOnce" : "approval")}
    </ConfirmButton>
  );
}
