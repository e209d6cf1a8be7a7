import { Dices, ListChecks, PencilLine, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Stage } from "../../../../../services/league/seasons/replies.ts";
import { HolderName } from "../../../../shared/people/leaders.tsx";
import { Button, ButtonLink, IconButton } from "../../../../shared/ui/button.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { Card } from "../../../../shared/ui/page.tsx";
import { useStageName } from "../../words.ts";
import { useSeason } from "../season.ts";
import styles from "../seasons.module.css";
import { EntrantsDialog } from "./entrants-dialog.tsx";
import { LotDialog } from "./lot-dialog.tsx";
import { Lots } from "./lots.tsx";
import { StageDialog } from "./stage-dialog.tsx";
import { useStartLine } from "./start-fields.tsx";

function Draw({ stage }: { stage: Stage }): ReactNode {
  return [...stage.groups, null].map((group) => {
    const entrants = stage.entrants.filter(({ groupId }) => groupId === (group?.id ?? null));
    if (!group && entrants.length === 0) return null;
    return (
      <div key={group?.id ?? ""} className={styles.draw}>
        {group && <b>{group.name}</b>}
        {entrants.map((entrant) => (
          <HolderName key={entrant.id} {...{ [entrant.kind]: entrant }} />
        ))}
      </div>
    );
  });
}

export function StagesTab(): ReactNode {
  const t = useTranslations("seasons.stages");
  const stageName = useStageName();
  const { season, club, mayRun } = useSeason();
  const [edited, setEdited] = useState<{ stage?: Stage } | null>(null);
  const [drawn, setDrawn] = useState<Stage | null>(null);
  const [lotFor, setLotFor] = useState<Stage | null>(null);
  const startLine = useStartLine();
  const lotWords = useTranslations("seasons.lot");

  function card(stage: Stage, index: number): ReactNode {
    const { id, unscored, advancing, groups, lots } = stage;
    const mayDraw = mayRun && !unscored && lots.every(({ withdrawal }) => withdrawal);
    const name = stageName(stage);
    const start = index > 0 ? startLine(stage) : t("afresh");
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
      <Card key={id} title={name} actions={mayRun && edit}>
        <p className={styles.plan}>{dotted(unscored ? t("scoresNothing") : start, going)}</p>
        <Draw stage={stage} />
        <Lots stage={stage} />
        <div className={styles.buttons}>
          <ButtonLink href={`/c/${club}/seasons/${season.id}?stage=${id}`}>{t("table")}</ButtonLink>
          {mayRun && (
            <Button icon={ListChecks} onClick={() => setDrawn(stage)}>
              {t(index > 0 ? "advance" : "entrants")}
            </Button>
          )}
          {mayDraw && (
            <Button icon={Dices} onClick={() => setLotFor(stage)}>
              {lotWords("title")}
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
      {lotFor && <LotDialog stage={lotFor} onClose={() => setLotFor(null)} />}
      {drawn && <EntrantsDialog stage={drawn} onClose={() => setDrawn(null)} />}
    </>
  );
}
