import { Merge, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import type { MergePreview } from "../../../../services/clubs/players/replies.ts";
import type { Player } from "../../../../services/clubs/replies.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh, useApi } from "../../../shared/api/use-api.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { PlayerChoice } from "../settings/player-choice.tsx";
import { Row, Rows } from "../settings/row.tsx";
import type { DialogProps } from "./aliases.tsx";
import { MergeEffects } from "./merge-effects.tsx";

export function MergeDialog({ path, player, onClose }: DialogProps): ReactNode {
  const t = useTranslations("people.merge");
  const [other, setOther] = useState<Player | null>(null);
  const [movePoints, setMovePoints] = useState(false);
  const merges = `${path}/players/${player.id}/merges`;
  const preview = useApi<MergePreview>(other && `${merges}/${other.id}`, { dedupingInterval: 0 });

  function choose(chosen: Player | null): void {
    setOther(chosen);
    setMovePoints(false);
  }

  const change = useAction(async (method: "PUT" | "DELETE", id: string) => {
    const query = method === "PUT" && movePoints ? { movePoints: "true" } : {};
    await api(withQuery(`${merges}/${id}`, query), { method });
    // First, so that the preview of a merge that is done is not asked for again.
    flushSync(() => choose(null));
    await refresh(path);
  });
  const merge = other && (
    <Button
      variant="primary"
      icon={Merge}
      busy={change.busy}
      disabled={!preview.data || preview.error !== undefined}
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
      <PlayerChoice path={path} value={other} onChange={choose} words={words} except={player.id} />
      {preview.isLoading && <Loading />}
      {other && preview.data && !preview.error && (
        <MergeEffects
          preview={preview.data}
          name={player.name}
          other={other.name}
          movePoints={movePoints}
          onMovePoints={setMovePoints}
        />
      )}
      <ErrorNotice error={preview.error ?? change.error} />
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
