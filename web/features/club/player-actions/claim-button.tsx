import { UserCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { PlayerProfile } from "../../../../services/clubs/players/replies.ts";
import type { ClubView } from "../../../../services/clubs/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { claimPlayer, useOwnClaim } from "../settings/claims.tsx";

/** For a member who is linked to no player, on the page of a player who has no member. */
export function ClaimButton({ player }: { player: PlayerProfile }): ReactNode {
  const t = useTranslations("people.claims");
  const words = useTranslations("settings.membership");
  const path = `/api/clubs/${useAddress().club}`;
  const club = useApi<ClubView>(path).data;
  const mayClaim = Boolean(club?.role) && !club?.playerId && !player.claimed && !player.erased;
  const claim = useOwnClaim(mayClaim ? path : null);
  const [asking, setAsking] = useState(false);
  if (!mayClaim) return null;
  if (claim?.player.id === player.id) return <Tag tone="info">{t("waiting")}</Tag>;
  return (
    <>
      <Button icon={UserCheck} onClick={() => setAsking(true)}>
        {words("thatIsMe")}
      </Button>
      {asking && (
        <Confirm
          gentle
          title={t("ask", { name: player.name })}
          verb={words("thatIsMe")}
          onConfirm={() => claimPlayer(path, player.id)}
          onClose={() => setAsking(false)}
        >
          {t(club?.role === "owner" ? "atOnce" : "approval")}
        </Confirm>
      )}
    </>
  );
}
