import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Player } from "../../services/clubs/club.ts";
import { withQuery } from "../address/query.ts";
import { useApi } from "../api/use-api.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import { Row, Rows } from "./row.tsx";
import styles from "./settings.module.css";

interface Props {
  path: string;
  value: Player | null;
  onChange: (player: Player | null) => void;
}

/** Which of the club's players a member is. */
export function PlayerChoice({ path, value, onChange }: Props): ReactNode {
  const t = useTranslations("settings.player");
  const [search, setSearch] = useState("");
  const { data, error } = useApi<{ players: Player[] }>(
    value ? null : withQuery(`${path}/players`, { search, limit: 6 }),
    { keepPreviousData: true },
  );

  if (value) {
    return (
      <Rows>
        <Row title={t("chosen", { name: value.name })} detail={t("why")}>
          <IconButton icon={X} label={t("clear")} onClick={() => onChange(null)} />
        </Row>
      </Rows>
    );
  }
  return (
    <div className={styles.choice}>
      <TextField
        type="search"
        label={t("label")}
        placeholder={t("search")}
        hint={data?.players.length === 0 ? t("none") : t("why")}
        error={error?.message}
        maxLength={40}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div className={styles.buttons}>
        {data?.players.map((player) => (
          <Button key={player.id} onClick={() => onChange(player)}>
            {player.name}
          </Button>
        ))}
      </div>
    </div>
  );
}
