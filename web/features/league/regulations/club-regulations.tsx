import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type {
  LeaguePreset,
  ClubRegulations as Stored,
} from "../../../../services/league/regulations/replies.ts";
import type { PageGame } from "../../../games/game.ts";
import { useCurrentGame, WithGamePart } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { Confirm, ConfirmButton } from "../../../shared/forms/confirm.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Await } from "../../../shared/ui/failure.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { useRuleBook, write } from "../seasons/season.ts";
import { ClubScheme } from "./club-scheme.tsx";
import type { RegulationsGame } from "./game.ts";
import { PartCards } from "./part-cards.tsx";
import { PresetCard } from "./preset-card.tsx";
import styles from "./regulations.module.css";
import { noRegulations, regulationsPath, useRegulations } from "./use-regulations.ts";

function Cards({ game, stored }: { game: RegulationsGame; stored: Stored | null }): ReactNode {
  const t = useTranslations("regulations");
  const say = useWording();
  const { id } = useCurrentGame();
  const path = regulationsPath(useAddress().club, id);
  const owns = useClub().data?.role === "owner";
  const book = useRuleBook(id);
  const [asked, setAsked] = useState<LeaguePreset | null>(null);
  const scheme = (stored ?? book?.presets[0])?.scheme;
  if (!book || !scheme) return <Loading />;

  const regulations = stored?.regulations ?? noRegulations;
  const draft = `regulations/${id}`;
  const save = (part: Partial<Stored>): Promise<void> => {
    return write("PUT", path, { regulations, scheme, ...part });
  };
  return (
    <>
      <PresetCard
        presets={book.leagues}
        chosen={regulations.preset}
        about={t("club.about")}
        onChoose={owns ? setAsked : undefined}
      >
        {stored && (
          <ConfirmButton
            variant="quiet"
            title={t("club.drop")}
            verb={t("confirm")}
            onConfirm={() => write("DELETE", path)}
          >
            {t("club.dropHint")}
          </ConfirmButton>
        )}
      </PresetCard>
      <div className={styles.cards}>
        <PartCards
          game={game}
          draft={draft}
          regulations={regulations}
          onSave={owns ? (changed) => save({ regulations: changed }) : undefined}
        />
        <ClubScheme
          draft={draft}
          scheme={scheme}
          rules={book.rules}
          onSave={owns ? (changed) => save({ scheme: changed }) : undefined}
        />
      </div>
      {asked && (
        <Confirm
          gentle
          title={say(asked.name)}
          verb={t("takeUp")}
          onConfirm={() => save({ regulations: asked.regulations, scheme: asked.scheme })}
          onClose={() => setAsked(null)}
        >
          {t("club.replaces", { league: say(asked.name) })}
        </Confirm>
      )}
    </>
  );
}

/** The boards, house rules, clocks and points that the club starts from in one game. */
export function ClubRegulations({ game }: { game: PageGame }): ReactNode {
  const reply = useRegulations(useAddress().club, game.id);
  if (!game.regulations) return null;
  return (
    <WithGamePart game={game} part={game.regulations}>
      {(part) => <Await reply={reply}>{({ club }) => <Cards game={part} stored={club} />}</Await>}
    </WithGamePart>
  );
}
