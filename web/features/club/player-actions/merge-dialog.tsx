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
import { useDay } from "../../../shared/i18n/day.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Checkbox } from "../../../shared/ui/field.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { PlayerChoice } from "../settings/player-choice.tsx";
import { Row, Rows } from "../settings/row.tsx";
import type { DialogProps } from "./aliases.tsx";
import styles from "./merge-effects.module.css";

interface EffectsProps {
  preview: MergePreview;
  /** The survivor's. */
  name: string;
  other: string;
  movePoints: boolean;
  onMovePoints: (move: boolean) => void;
}

/** All that a merge will change, and the one choice in it. */
function MergeEffects({ preview, name, other, movePoints, onMovePoints }: EffectsProps): ReactNode {
  const t = useTranslations("people.merge.effects");
  const day = useDay();
  const { matches, penalties, member, link, rosters, teamMatches, stages, days } = preview;
  const plain = [
    t("matches", { count: matches, name, other }),
    penalties > 0 && t("penalties", { count: penalties, name }),
    member && t("member", { member, name }),
    link && t("link", { name, other }),
    ...stages.map(({ season, stage }) => t("stage", { stage: dotted(season, stage), name })),
    days.length > 0 && t("days", { dates: dotted(...days.map(day)) }),
  ];
  const ofTeams = [
    ...rosters.map(({ season, team, otherTeam }) => {
      if (team === otherTeam) return t("joins", { season, name, team });
      return t("leaves", { season, name, other, otherTeam, team: team ?? t("noTeam") });
    }),
    ...teamMatches.map(({ season, matches: count, team, rosterTeam }) => {
      const to = rosterTeam ?? t("noTeam");
      if (team === null) return t("gains", { season, count, to });
      return t(movePoints ? "moves" : "stays", { season, count, team, to });
    }),
  ];
  const listOf = (lines: readonly (string | false | null)[]): ReactNode => (
    <ul className={styles.effects}>
      {[...new Set(lines)].map((line) => line && <li key={line}>{line}</li>)}
    </ul>
  );
  return (
    <>
      {listOf(plain)}
      {ofTeams.length > 0 && <Notice tone="warning">{listOf(ofTeams)}</Notice>}
      {teamMatches.some(({ team }) => team !== null) && (
        <Checkbox
          label={t("movePoints", { name })}
          checked={movePoints}
          onChange={(event) => onMovePoints(event.target.checked)}
        />
      )}
    </>
  );
}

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
