import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { LeaguePreset, Regulations } from "../../../../services/league/regulations/replies.ts";
import type { SchemePreview } from "../../../../services/league/standings/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { WithGamePart } from "../../../games/with-game.tsx";
import { setQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { ConfirmButton } from "../../../shared/forms/confirm.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Await } from "../../../shared/ui/failure.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { PreviewDialog } from "../points/scheme/preview-dialog.tsx";
import { SchemeSummary } from "../points/scheme/summary.tsx";
import { useRuleBook, useSeason, write } from "../seasons/season.ts";
import type { RegulationsGame } from "./game.ts";
import { ChangeButton, PartCards } from "./part-cards.tsx";
import { PresetCard } from "./preset-card.tsx";
import styles from "./regulations.module.css";
import { regulationsOf, useRegulations } from "./use-regulations.ts";

function Cards({ game, ofClub }: { game: RegulationsGame; ofClub: Regulations }): ReactNode {
  const t = useTranslations("regulations");
  const say = useWording();
  const { season, path, mayOrganise } = useSeason();
  const book = useRuleBook(season.game);
  const [tried, setTried] = useState<{ preset: LeaguePreset; preview: SchemePreview } | null>(null);
  const tryOut = useAction(async (preset: LeaguePreset) => {
    const body = { scheme: preset.scheme };
    setTried({ preset, preview: await api(`${path}/scheme/preview`, { method: "POST", body }) });
  });
  if (!book) return <Loading />;

  const regulations = { fouls: ofClub.fouls, ...(season.regulations ?? ofClub) };
  const save = (body: object): Promise<void> => write("PUT", `${path}/regulations`, body);
  async function takeUp({ regulations, scheme }: LeaguePreset): Promise<void> {
    await save({ regulations, scheme });
    setTried(null);
  }

  return (
    <>
      <PresetCard
        presets={book.leagues}
        chosen={season.regulations?.preset ?? null}
        about={t(season.regulations ? "season.own" : "season.follows")}
        onChoose={mayOrganise ? tryOut.run : undefined}
      >
        {season.regulations && (
          <ConfirmButton
            variant="quiet"
            title={t("season.drop")}
            verb={t("confirm")}
            onConfirm={() => save({ regulations: null })}
          >
            {t("season.dropHint")}
          </ConfirmButton>
        )}
      </PresetCard>
      <ErrorNotice error={tryOut.error} />
      <div className={styles.cards}>
        <PartCards
          game={game}
          draft={`regulations/${season.id}`}
          regulations={regulations}
          onSave={mayOrganise ? (changed) => save({ regulations: changed }) : undefined}
        />
        <Card
          title={t("parts.points")}
          actions={mayOrganise && <ChangeButton onClick={() => setQuery({ tab: "scheme" })} />}
        >
          <SchemeSummary scheme={season.scheme} rules={book.rules} />
        </Card>
      </div>
      {tried && (
        <PreviewDialog
          preview={tried.preview}
          onSave={() => takeUp(tried.preset)}
          onClose={() => setTried(null)}
        >
          <p>{t("season.replaces", { league: say(tried.preset.name) })}</p>
        </PreviewDialog>
      )}
    </>
  );
}

export function RegulationsTab(): ReactNode {
  const t = useTranslations("regulations");
  const { season, club } = useSeason();
  const game = pageGame(season.game);
  const reply = useRegulations(club, game.id);
  if (!game.regulations) return null;
  // What the club has today says nothing of how it was played.
  if (season.closed && !season.regulations)
    return <p className={styles.note}>{t("season.none")}</p>;
  return (
    <WithGamePart game={game} part={game.regulations}>
      {(part) => (
        <Await reply={reply}>
          {(inForce) => <Cards game={part} ofClub={regulationsOf(inForce)} />}
        </Await>
      )}
    </WithGamePart>
  );
}
