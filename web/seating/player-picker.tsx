import { UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Player } from "../../services/clubs/club.ts";
import type { FoundPlayer } from "../../services/clubs/replies.ts";
import { textLimits } from "../../services/games/text.ts";
import { useAddress } from "../address/address.ts";
import { withQuery } from "../address/query.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useApi } from "../api/use-api.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/field.tsx";
import styles from "./seating.module.css";

interface Props {
  title: string;
  /** A word on a player who has a place already. Those are listed last. */
  markOf: (player: Player) => string | null;
  actions?: ReactNode;
  onChoose: (player: Player) => void;
  onClose: () => void;
}

/** One of the club's players, or a new name. */
export function PlayerPicker({ title, markOf, actions, onChoose, onClose }: Props): ReactNode {
  const t = useTranslations("seating");
  const path = `/api/clubs/${useAddress().club}/players`;
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const found = useApi<{ players: FoundPlayer[] }>(withQuery(path, { search: name, limit: 60 }), {
    keepPreviousData: true,
  });
  const players = found.data?.players ?? [];
  const isSame = (player: FoundPlayer): boolean => {
    return (player.alias ?? player.name).toLowerCase() === name.toLowerCase();
  };

  function choose(player: Player): void {
    setTyped("");
    onChoose(player);
  }

  // The server answers with the player of that name, if there is one already.
  const enter = useAction(async () => {
    choose(await api<Player>(path, { method: "POST", body: { name } }));
    field.current?.focus();
  });

  // Half of a known name is likelier a search than a new player, so then a tap has to tell.
  const submit = useAction(async () => {
    const fresh = await api<{ players: FoundPlayer[] }>(
      withQuery(path, { search: name, limit: 60 }),
    );
    const mightMean = fresh.players.some((player) => markOf(player) === null);
    if (fresh.players.some(isSame) || !mightMean) enter.run();
    else list.current?.querySelector("button")?.focus();
  });

  useEffect(() => field.current?.focus(), []);

  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (name && !enter.busy && !submit.busy) submit.run();
        }}
      >
        <TextField
          ref={field}
          label={t("search")}
          placeholder={t("search")}
          hideLabel
          autoComplete="off"
          enterKeyHint="next"
          maxLength={textLimits.name}
          error={(enter.error ?? submit.error ?? found.error)?.message}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </form>
      <div ref={list} className={styles.players}>
        {players
          .toSorted((one, other) =>
            (markOf(one) ?? "").localeCompare(markOf(other) ?? "", "zh", { numeric: true }),
          )
          .map((player) => (
            <Button
              key={player.id}
              disabled={enter.busy}
              onClick={() => choose({ id: player.id, name: player.name })}
            >
              {player.name}
              {player.alias && <small>{player.alias}</small>}
              {markOf(player) && <small>{markOf(player)}</small>}
            </Button>
          ))}
        {name && !players.some(isSame) && (
          <Button variant="primary" icon={UserPlus} busy={enter.busy} onClick={() => enter.run()}>
            {t("add", { name })}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
