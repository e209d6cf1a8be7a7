import { ListChecks, PencilLine, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Stage } from "../../../../../services/league/seasons/replies.ts";
import { Button, ButtonLink, IconButton } from "../../../../shared/ui/button.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { Card } from "../../../../shared/ui/page.tsx";
import { Tag } from "../../../../shared/ui/tag.tsx";
import { useStageName } from "../../words.ts";
import { useSeason } from "../season.ts";
import styles from "../seasons.module.css";
import { EntrantsDialog } from "./entrants-dialog.tsx";
import { StageDialog } from "./stage-dialog.tsx";

function Draw({ stage }: { stage: Stage }): ReactNode {
  return [...stage.groups, null].map((group) => {
    const entrants = stage.entrants.filter(({ groupId }) => groupId === (group?.id ?? null));
    if (!group && entrants.length === 0) return null;
    return (
      <p key={group?.id ?? ""} className={styles.buttons}>
        {group && <b>{group.name}</b>}
        {entrants.map(({ id, name }) => (
          <Tag key={id}>{name}</Tag>
        ))}
      </p>
    );
  });
}

export function StagesTab(): ReactNode {
  const t = useTranslations("seasons.stages");
  const stageName = useStageName();
  const { season, club, mayRun } = useSeason();
  const [edited, setEdited] = useState<{ stage?: Stage } | null>(null);
  const [drawn, setDrawn] = useState<Stage | null>(null);

  function card(stage: Stage, index: number): ReactNode {
    const { id, carries, advancing, groups } = stage;
    const name = stageName(stage);
    const start = t(carries && index > 0 ? "carried" : "afresh");
    const going =
      advancing !== null && t(groups.length > 0 ? "eachGroupSends" : "sends", { advancing });
    const edit = (
      <IconButton
        icon={PencilLine}
        label={t("edit", { name })}
        onClick={() => setEdited({ stage })}
      />
    );
    return (
      <Card key={id} title={name} subtitle={dotted(start, going)} actions={mayRun && edit}>
        <Draw stage={stage} />
        <div className={styles.buttons}>
          <ButtonLink href={`/c/${club}/seasons/${season.id}?stage=${id}`}>{t("table")}</ButtonLink>
          {mayRun && (
            <Button icon={ListChecks} onClick={() => setDrawn(stage)}>
              {t(index > 0 ? "advance" : "entrants")}
            </Button>
          )}
        </div>
      </Card>
    );
  }

  return (
    <>
      {mayRun && (
        <div className={styles.bar}>
          <p className={styles.hint}>{t("hint")}</p>
          <Button variant="primary" icon={Plus} onClick={() => setEdited({})}>
            {t("add")}
          </Button>
        </div>
      )}
      <div className={styles.cards}>{season.stages.map(card)}</div>
      {edited && <StageDialog {...edited} onClose={() => setEdited(null)} />}
      {drawn && <EntrantsDialog stage={drawn} onClose={() => setDrawn(null)} />}
    </>
  );
}
