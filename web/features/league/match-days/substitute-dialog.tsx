import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Player } from "../../../../services/clubs/replies.ts";
import type { DayPlayer } from "../../../../services/league/match-days/replies.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { PlayerPicker } from "../../judge/seating/player-picker.tsx";
import { playerAt, teamAt, useShownDay } from "./day.ts";
import styles from "./match-day.module.css";

interface Props {
  team: string | null;
  players: readonly DayPlayer[];
  onClose: () => void;
}

/** Asks who leaves, if anyone does, and then who comes in. */
export function SubstituteDialog({ team, players, onClose }: Props): ReactNode {
  const t = useTranslations("matchDay.substitute");
  const { day, tap } = useShownDay();
  const [leaving, setLeaving] = useState<DayPlayer | null>();

  function bringIn({ id: player }: Player): void {
    if (leaving) tap({ type: "substitute", player, leaving: leaving.id });
    else tap({ type: "stand-in", player, team });
    onClose();
  }

  function sendBack({ id: player }: Player): void {
    tap({ type: "stand-in", player, team: null });
    onClose();
  }

  if (leaving !== undefined) {
    return (
      <PlayerPicker
        title={[leaving ? t("whoFor", { name: leaving.name }) : t("who")]}
        markOf={({ id }) => teamAt(day, playerAt(day, id)?.team)?.name ?? null}
        onChoose={bringIn}
        onClose={onClose}
      />
    );
  }
  const standIns = players.filter(({ standsIn }) => standsIn);
  return (
    <Dialog title={t("whoLeaves")} onClose={onClose}>
      <p className={styles.soft}>{t(team ? "aboutTeam" : "about")}</p>
      <div className={styles.choices}>
        {players.map((player) => (
          <Button key={player.id} onClick={() => setLeaving(player)}>
            <Face player={player} />
            {player.name}
          </Button>
        ))}
      </div>
      {team && <Button onClick={() => setLeaving(null)}>{t("nobodyLeaves")}</Button>}
      {standIns.map((player) => (
        <Button key={player.id} variant="quiet" onClick={() => sendBack(player)}>
          {t("sendBack", { name: player.name })}
        </Button>
      ))}
    </Dialog>
  );
}
