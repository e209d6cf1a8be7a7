import { Check, CheckCheck, ClipboardPaste, Repeat, UserPlus, UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { DayPlayer } from "../../../../services/league/match-days/replies.ts";
import type { NamedRef } from "../../../../services/league/reply-schemas.ts";
import { PlayerName } from "../../../shared/people/names.tsx";
import { Face } from "../../../shared/people/portrait.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { PlayerPicker } from "../../judge/seating/player-picker.tsx";
import { useShownDay } from "./day.ts";
import styles from "./match-day.module.css";
import { RollCallDialog } from "./roll-call/roll-call-dialog.tsx";
import { SubstituteDialog } from "./substitute-dialog.tsx";
import { TeamCard } from "./team-card.tsx";

function PlayerSwitch({ player }: { player: DayPlayer }): ReactNode {
  const t = useTranslations("matchDay.checkIn");
  const { tap } = useShownDay();
  const { id, name, present, standsIn } = player;
  return (
    <button
      type="button"
      aria-pressed={present}
      className={styles.switch}
      onClick={() => tap({ type: present ? "check-out" : "check-in", players: [id] })}
    >
      <Face player={player} size={28} />
      {present && <Check />}
      <span>{name}</span>
      {standsIn && <small>{t("standsIn")}</small>}
    </button>
  );
}

/** A team, or else those who have none. A reader sees who has come, or until anyone has, who is expected. */
function Party({ team }: { team?: NamedRef }): ReactNode {
  const t = useTranslations("matchDay.checkIn");
  const { day, organises, tap } = useShownDay();
  const [substituting, setSubstituting] = useState(false);
  const id = team?.id ?? null;
  const players = day.players.filter((player) => player.team === id);
  const absent = players.filter(({ present }) => !present).map((player) => player.id);
  const hasOpened = day.players.some(({ present }) => present);
  const shown = players.filter(({ present }) => present || organises || !hasOpened);
  if (shown.length === 0) return null;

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
  const title = t(day.teams.length > 0 ? "noTeam" : "players");
  return (
    <TeamCard team={team} title={title} note={hasOpened ? count : undefined} actions={actions}>
      <div className={styles.people}>
        {shown.map((player) =>
          organises ? (
            <PlayerSwitch key={player.id} player={player} />
          ) : (
            <PlayerName key={player.id} player={player} size={28} />
          ),
        )}
      </div>
      {substituting && (
        <SubstituteDialog team={id} players={players} onClose={() => setSubstituting(false)} />
      )}
    </TeamCard>
  );
}

export function CheckIn(): ReactNode {
  const t = useTranslations("matchDay.checkIn");
  const { day, organises, tap } = useShownDay();
  const [open, setOpen] = useState<"add" | "roll-call" | null>(null);
  const close = (): void => setOpen(null);
  const present = day.players.filter((player) => player.present);
  const isEmpty = day.players.length === 0;
  // Until someone has come, the page's next step offers the roll call.
  const offersRollCall = present.length + day.sittings.length > 0;
  const ways = organises && (
    <div className={styles.choices}>
      {offersRollCall && (
        <Button icon={ClipboardPaste} onClick={() => setOpen("roll-call")}>
          {t("paste")}
        </Button>
      )}
      <Button icon={UserPlus} onClick={() => setOpen("add")}>
        {t("add")}
      </Button>
    </div>
  );
  return (
    <>
      {isEmpty && (
        <EmptyState
          icon={UsersRound}
          title={t("nobody")}
          hint={t(organises ? "nobodyHint" : "wait")}
        >
          {ways}
        </EmptyState>
      )}
      <div className={styles.cards}>
        {day.teams.map((team) => (
          <Party key={team.id} team={team} />
        ))}
        <Party />
      </div>
      {!isEmpty && ways}
      {open === "roll-call" && <RollCallDialog onClose={close} />}
      {open === "add" && (
        <PlayerPicker
          title={t("addTitle", { present: present.length })}
          markOf={({ id }) => (present.some((player) => player.id === id) ? t("here") : null)}
          done={t("done")}
          onChoose={({ id }) => tap({ type: "check-in", players: [id] })}
          onClose={close}
        />
      )}
    </>
  );
}
