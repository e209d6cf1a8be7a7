import { Camera } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ClubView, Player } from "../../../../services/clubs/replies.ts";
import type { NamedRef } from "../../../../services/league/reply-schemas.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { Crest, Face } from "../../../shared/people/portrait.tsx";
import { CrestDialog } from "./crest-dialog.tsx";
import { FaceDialog } from "./face-dialog.tsx";
import styles from "./portraits.module.css";

function isOrJudges(club: ClubView | undefined, playerId?: string | null): club is ClubView {
  return club !== undefined && (mayJudge(club) || (!!playerId && club.playerId === playerId));
}

interface BadgedProps {
  label: string;
  dialog: (onClose: () => void) => ReactNode;
  children: ReactNode;
}

function WithCamera({ label, dialog, children }: BadgedProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={styles.editable}
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        {children}
        <Camera />
      </button>
      {open && dialog(() => setOpen(false))}
    </>
  );
}

interface FaceProps {
  player: Player & { readonly erased?: boolean };
  size?: number | undefined;
}

/** A `Face` that opens its editor, for the player's own member and for judges. */
export function EditableFace({ player, size }: FaceProps): ReactNode {
  const t = useTranslations("portraits.face");
  const club = useClub().data;
  const face = <Face player={player} size={size} />;
  if (player.erased || !isOrJudges(club, player.id)) return face;
  const dialog = (onClose: () => void): ReactNode => (
    <FaceDialog club={club.slug} player={player} onClose={onClose} />
  );
  return (
    <WithCamera label={t("change")} dialog={dialog}>
      {face}
    </WithCamera>
  );
}

interface CrestProps {
  team: NamedRef;
  coachId?: string | null | undefined;
  size?: number | undefined;
}

/** A `Crest` that opens its editor, for the team's coach and for judges. */
export function EditableCrest({ team, coachId, size }: CrestProps): ReactNode {
  const t = useTranslations("portraits.crest");
  const club = useClub().data;
  const crest = <Crest team={team} size={size} />;
  if (!isOrJudges(club, coachId)) return crest;
  const dialog = (onClose: () => void): ReactNode => (
    <CrestDialog club={club.slug} team={team} onClose={onClose} />
  );
  return (
    <WithCamera label={t("change")} dialog={dialog}>
      {crest}
    </WithCamera>
  );
}
