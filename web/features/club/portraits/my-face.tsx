import { Camera } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Portraits } from "../../../../services/clubs/portraits/replies.ts";
import type { ClubView, Player } from "../../../../services/clubs/replies.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import { WithPortraits } from "../../../shared/people/portraits.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { FaceDialog } from "./face-dialog.tsx";
import styles from "./portraits.module.css";

/** The reader's face in one club, on any page. Nothing, until they are one of its players. */
export function MyFace({ club }: { club: string }): ReactNode {
  const t = useTranslations("portraits.face");
  const [open, setOpen] = useState(false);
  const path = `/api/clubs/${club}`;
  const about = useApi<ClubView>(path).data;
  const own = about?.playerId ?? null;
  const player = useApi<Player>(own && `${path}/players/${own}`).data;
  const portraits = useApi<Portraits>(own && `${path}/portraits`).data;
  if (!about || !player) return null;
  return (
    <WithPortraits portraits={portraits}>
      <div className={styles.mine}>
        <Face player={player} size={56} />
        <p>
          <strong>{player.name}</strong>
          <small>{about.name}</small>
        </p>
        <Button icon={Camera} onClick={() => setOpen(true)}>
          {t("change")}
        </Button>
      </div>
      {open && <FaceDialog club={club} player={player} onClose={() => setOpen(false)} />}
    </WithPortraits>
  );
}
