import { ArrowLeftRight, PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { NamedRef } from "../../../../services/league/reply-schemas.ts";
import type { Team } from "../../../../services/league/seasons/replies.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { useSeason } from "../seasons/season.ts";
import { TeamDialog } from "./team-dialog.tsx";
import styles from "./teams.module.css";
import { TransferDialog } from "./transfer-dialog.tsx";

interface Props {
  team: Team;
  variant?: "plain" | "quiet";
}

/** A judge's two buttons: to edit a team, and to transfer one of its players. */
export function TeamActions({ team, variant }: Props): ReactNode {
  const t = useTranslations("seasons.teams");
  const words = useTranslations("career.team");
  const [open, setOpen] = useState<"team" | "roster" | NamedRef | null>(null);
  const { mayRun } = useSeason();
  if (!mayRun) return null;
  const onClose = (): void => setOpen(null);
  const { name, players } = team;
  return (
    <>
      {players.length > 0 && (
        <IconButton
          variant={variant}
          icon={ArrowLeftRight}
          label={words("transferFrom", { name })}
          onClick={() => setOpen("roster")}
        />
      )}
      <IconButton
        variant={variant}
        icon={PencilLine}
        label={t("edit", { name })}
        onClick={() => setOpen("team")}
      />
      {open === "team" && <TeamDialog team={team} onClose={onClose} />}
      {open === "roster" && (
        <Dialog title={words("transferFrom", { name })} onClose={onClose}>
          <p className={styles.hint}>{t("hint")}</p>
          <div className={styles.buttons}>
            {players.map((player) => (
              <Button key={player.id} onClick={() => setOpen(player)}>
                <Face player={player} /> {player.name}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {open && typeof open === "object" && <TransferDialog player={open} onClose={onClose} />}
    </>
  );
}
