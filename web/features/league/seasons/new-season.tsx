import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { SeasonHead } from "../../../../services/league/seasons/replies.ts";
import { GameChooser, useClubGames } from "../../../games/club-games.tsx";
import { pageGame } from "../../../games/index.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { randomUuid } from "../../../shared/api/uuid.ts";
import { NameInput } from "../../../shared/forms/fields.tsx";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Options, SelectField } from "../../../shared/ui/field.tsx";
import { seasonName } from "../words.ts";
import { useSeasonReply, useSeasons, write } from "./season.ts";
import { UnpaidNotice } from "./unpaid.tsx";
import { useSeasonStarts } from "./use-season-starts.ts";

type Names = Pick<SeasonHead, "name" | "competition">;

export function namesIn(typed: FieldReader): Names {
  return { name: typed("name"), competition: typed("competition").trim() || null };
}

export function SeasonNames({ season }: { season?: Names }): ReactNode {
  const t = useTranslations("seasons.new");
  return (
    <>
      <NameInput
        name="name"
        label={t("name")}
        placeholder={t("nameHint")}
        defaultValue={season?.name}
      />
      <NameInput
        name="competition"
        label={t("competition")}
        required={false}
        defaultValue={season?.competition ?? ""}
      />
    </>
  );
}

interface SeasonDraft extends Names {
  readonly id: string;
  /** Empty for the club's usual one. */
  readonly game: string;
  /** The ids of what it starts with, and of the season that it follows. */
  readonly chosen: string;
  readonly followed: string;
}

const blankSeason: SeasonDraft = {
  id: "",
  game: "",
  name: "",
  competition: null,
  chosen: "",
  followed: "",
};

export function NewSeason({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("seasons.new");
  const router = useRouter();
  const { club } = useAddress();
  const [draft, setDraft, forget] = useDraft("new-season", blankSeason);
  const [freshId] = useState(randomUuid);
  // The id is kept with the draft, so that a second try after a reload makes no second season.
  const id = draft.id || freshId;
  const change = (part: Partial<SeasonDraft>): void => setDraft((was) => ({ ...was, ...part, id }));
  const { chosen, followed } = draft;
  const [usual] = useClubGames();
  const game = draft.game || usual.id;
  const earlier = useSeasons().data?.seasons.filter((each) => each.game === game && each.id !== id);
  const modelId = earlier?.find((each) => each.id === followed)?.id;
  const model = useSeasonReply(modelId).data;
  const offered = useSeasonStarts(game, model);
  const picked = offered.find((each) => each.id === chosen) ?? offered[0];

  async function start(typed: FieldReader): Promise<void> {
    const season = { id, game, ...namesIn(typed), ...picked?.fields };
    const path = `/api/clubs/${club}/seasons`;
    await write("POST", path, season);
    if (modelId) await write("POST", `${path}/${id}/teams/copies`, { seasonId: modelId });
    forget();
    router.push(`/c/${club}/seasons/${id}`);
  }

  return (
    <Dialog title={t("title")} onClose={onClose}>
      <Form submit={t("start")} onSubmit={start} onEdit={(typed) => change(namesIn(typed))}>
        <GameChooser offersOthers value={game} onChange={(next) => change({ game: next })} />
        <SeasonNames season={draft} />
        {earlier && earlier.length > 0 && (
          <SelectField
            label={t("follows")}
            hint={t(model?.unpriced ? "followsImportHint" : "followsHint")}
            value={modelId ?? ""}
            onChange={(event) => change({ followed: event.target.value })}
          >
            <Options
              of={earlier.map((each) => ({ id: each.id, name: seasonName(each) }))}
              none={t("afresh")}
            />
          </SelectField>
        )}
        <SelectField
          label={t(pageGame(game).regulations ? "regulations" : "scheme")}
          hint={picked && `${picked.about} ${t("schemeHint")}`}
          value={picked?.id ?? ""}
          onChange={(event) => change({ chosen: event.target.value })}
        >
          <Options of={offered} />
        </SelectField>
        {model && picked?.id === model.id && <UnpaidNotice season={model} />}
      </Form>
    </Dialog>
  );
}
