import { Merge, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Player } from "../../services/clubs/club.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { refresh } from "../api/use-api.ts";
import { PlayerChoice } from "../settings/player-choice.tsx";
import { Row, Rows } from "../settings/row.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import type { DialogProps } from "./aliases.tsx";

export function MergeDialog({ path, player, onClose }: DialogProps): ReactNode {
  const t = useTranslations("people.merge");
  const [other, setOther] = useState<Player | null>(null);
  const change = useAction(async (method: "PUT" | "DELETE", id: string) => {
    await api(`${path}/players/${player.id}/merges/${id}`, { method });
    await refresh(path);
    setOther(null);
  });
  const merge = other && (
    <Button
      variant="primary"
      icon={Merge}
      busy={change.busy}
      onClick={() => change.run("PUT", other.id)}
    >
      {t("confirm")}
    </Button>
  );
  const words = {
    label: t("other"),
    why: t("hint", { name: player.name }),
    chosen: t("chosen", { other: other?.name ?? "", name: player.name }),
  };
  return (
    <Dialog title={t("title")} onClose={onClose} actions={merge}>
      <PlayerChoice
        path={path}
        value={other}
        onChange={setOther}
        words={words}
        except={player.id}
      />
      <ErrorNotice error={change.error} />
      <Rows>
        {player.merged.map(({ id, name, direct }) => (
          <Row key={id} title={name} detail={t(direct ? "merged" : "mergedEarlier")}>
            {direct && (
              <Button icon={Undo2} disabled={change.busy} onClick={() => change.run("DELETE", id)}>
                {t("undo")}
              </Button>
            )}
          </Row>
        ))}
      </Rows>
    </Dialog>
  );
}
