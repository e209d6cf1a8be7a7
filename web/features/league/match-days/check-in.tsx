import { Check, CheckCheck, Circle, Repeat, UserPlus, UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Player } from "../../../../services/clubs/replies.ts";
import type { DayPlayer } from "../../../../services/league/match-days/replies.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { PlayerPicker } from "../../judge/seating/player-picker.tsx";
import { playerAt, teamName, useShownDay } from "./day.ts";
import styles from "./match-day.module.css";

function PlayerSwitch({ player }: { player: DayPlayer }): ReactNode {
  const t = useTranslations("matchDay.checkIn");
  const { organises, tap } = useShownDay();
  const { id, name, present, standsIn } = player;
  return (
    <button
      type="button"
      aria-pressed={present}
      disabled={!organises}
      onClick={() => tap({ type: present ? "check-out" : "check-in", players: [id] })}
    >
      {/* Always an icon, or the names would move under the next tap. */}
      {present ? <Check /> : <Circle />}
      <span>{name}</span>
      {standsIn && <small>{t("standsIn")}</small>}
    </button>
  );
}

interface SubstituteProps {
  team: string | null;
  players: readonly DayPlayer[];
  onClose: () => void;
}

/** Asks who leaves, if anyone does, and then who comes in. */
function SubstituteDialog({ team, players, onClose }: SubstituteProps): ReactNode {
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
        markOf={({ id }) => teamName(day, playerAt(day, id)) ?? null}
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

/** A team, or with a null `team`, those who have none. */
function Party({ team, name }: { team: string | null; name: string }): ReactNode {
  const t = useTranslations("matchDay.checkIn");
  const { day, organises, tap } = useShownDay();
  const [substituting, setSubstituting] = useState(false);
  const players = day.players.filter((player) => player.team === team);
  const absent = players.filter(({ present }) => !present).map(({ id }) => id);
  if (players.length === 0) return null;

  const actions = organises && (
    <>
      <Button variant="quiet" icon={Repeat} onClick={() => setSubstituting(true)}>
        {t("substitute")}
      </Button>
      <IconButton
        icon={CheckCheck}
        label={t("all")}
        disabled={absent.length === 0}
        onClick={() => tap({ type: "check-in", players: absent })}
      />
    </>
  );
  const count = t("count", { present: players.length - absent.length, of: players.length });
  return (
    <Card
      title={name}
      subtitle={count}
      actions={actions}
      className={team ? styles.party : styles.others}
    >
      <div className={styles.people}>
        {players.map((player) => (
          <PlayerSwitch key={player.id} player={player} />
        ))}
      </div>
      {substituting && (
        <SubstituteDialog team={team} players={players} onClose={() => setSubstituting(false)} />
      )}
    </Card>
  );
}

export function CheckIn(): ReactNode {
  const t = useTranslations("matchDay.checkIn");
  const { day, organises, tap } = useShownDay();
  const [adding, setAdding] = useState(false);
  const present = day.players.filter((player) => player.present);
  const add = organises && (
    <Button icon={UserPlus} onClick={() => setAdding(true)}>
      {t("add")}
    </Button>
  );
  return (
    <>
      {day.players.length === 0 ? (
        <EmptyState
          icon={UsersRound}
          title={t("nobody")}
          hint={t(organises ? "nobodyHint" : "wait")}
        >
          {add}
        </EmptyState>
      ) : (
        organises && (
          <div className={styles.bar}>
            <p>{t("hint")}</p>
            {add}
          </div>
        )
      )}
      <div className={styles.parties}>
        {day.teams.map(({ id, name }) => (
          <Party key={id} team={id} name={name} />
        ))}
        <Party team={null} name={t(day.teams.length > 0 ? "noTeam" : "players")} />
      </div>
      {adding && (
        <PlayerPicker
          title={t("addTitle", { present: present.length })}
          markOf={({ id }) => (present.some((player) => player.id === id) ? t("here") : null)}
          done={t("done")}
          onChoose={({ id }) => tap({ type: "check-in", players: [id] })}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
