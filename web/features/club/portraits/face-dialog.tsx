import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Player } from "../../../../services/clubs/replies.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import { usePortraits } from "../../../shared/people/portraits.tsx";
import { PictureDialog } from "./picture-dialog.tsx";
import styles from "./portraits.module.css";

interface Props {
  club: string;
  player: Player;
  onClose: () => void;
}

export function FaceDialog({ club, player, onClose }: Props): ReactNode {
  const t = useTranslations("portraits.face");
  const uploaded = usePortraits().faceOf(player) !== null;
  const own = { club, route: `/players/${player.id}/face`, uploaded, onClose };
  return (
    <PictureDialog kind="face" title={t("title", { name: player.name })} {...own}>
      <Face player={player} size={160} className={styles.present} />
    </PictureDialog>
  );
}
