import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Player } from "../../../../services/clubs/replies.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { TextField } from "../../../shared/ui/field.tsx";
import { Row, Rows } from "./row.tsx";
import styles from "./settings.module.css";

interface Props {
  path: string;
  value: Player | null;
  onChange: (player: Player | null) => void;
  /** In place of those for a member's player. */
  words?: { label: string; why: string; chosen: string };
  /** A player who is not offered. */
  except?: string;
}

/** One of the club's players: by default, which of them a member is. */
export function PlayerChoice({ path, value, onChange, words, except }: Props): ReactNode {
  const t = useTranslations("settings.player");
  const [search, setSearch] = useState("");
  const { data, error } = useApi<{ players: Player[] }>(
    value ? null : withQuery(`${path}/players`, { search, limit: 6 }),
    { keepPreviousData: true },
  );
  const players = data?.players.filter(({ id }) => id !== except);
  const why = words?.why ?? t("why");

  if (value) {
    return (
      <Rows>
        <Row person={value} title={words?.chosen ?? t("chosen", { name: value.name })} detail={why}>
          <IconButton icon={X} label={t("clear")} onClick={() => onChange(null)} />
        </Row>
      </Rows>
    );
  }
  return (
    <div className={styles.choice}>
      <TextField
        type="search"
        label={words?.label ?? t("label")}
        placeholder={t("search")}
        hint={players?.length === 0 ? t("none") : why}
        error={error?.message}
        maxLength={40}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div className={styles.buttons}>
        {players?.map((player) => (
          <Button key={player.id} onClick={() => onChange(player)}>
            <Face player={player} />
            {player.name}
          </Button>
        ))}
      </div>
    </div>
  );
}
