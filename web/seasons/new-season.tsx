import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { SeasonHead } from "../../services/clubs/seasons/replies.ts";
import { useAddress } from "../address/address.ts";
import { randomUuid } from "../api/uuid.ts";
import { NameInput } from "../forms/fields.tsx";
import { Form, type Typed } from "../forms/form.tsx";
import { pageGames, usualPageGame } from "../games/games.ts";
import { useWording } from "../i18n/wording.ts";
import { Dialog } from "../ui/dialog.tsx";
import { SelectField } from "../ui/field.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { useRuleBook, useSeasonReply, useSeasons, write } from "./season.ts";
import { seasonName } from "./words.ts";

export function namesIn(typed: Typed): Pick<SeasonHead, "name" | "competition"> {
  return { name: typed("name"), competition: typed("competition").trim() || null };
}

export function SeasonNames({ season }: { season?: SeasonHead }): ReactNode {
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

export function NewSeason({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("seasons.new");
  const say = useWording();
  const router = useRouter();
  const { club } = useAddress();
  const [id] = useState(randomUuid);
  const [game, setGame] = useState(usualPageGame.id);
  const [chosen, setChosen] = useState("");
  const [followed, setFollowed] = useState("");
  const earlier = useSeasons().data?.seasons.filter((each) => each.game === game && each.id !== id);
  const modelId = earlier?.find((each) => each.id === followed)?.id;
  const model = useSeasonReply(modelId).data;
  const presets = (useRuleBook(game)?.presets ?? []).map((each) => {
    return { ...each, name: say(each.name), about: say(each.about) };
  });
  if (model) {
    const name = t("sameScheme", { season: seasonName(model) });
    presets.unshift({ id: model.id, name, about: "", scheme: model.scheme });
  }
  const preset = presets.find((each) => each.id === chosen) ?? presets[0];

  async function start(typed: Typed): Promise<void> {
    const season = { id, game, ...namesIn(typed), scheme: preset?.scheme };
    const path = `/api/clubs/${club}/seasons`;
    await write("POST", path, season);
    if (modelId) await write("POST", `${path}/${id}/teams/copies`, { seasonId: modelId });
    router.push(`/c/${club}/seasons/${id}`);
  }

  return (
    <Dialog title={t("title")} onClose={onClose}>
      <Form submit={t("start")} onSubmit={start}>
        <Segmented
          label={t("game")}
          options={pageGames.map((each) => ({ value: each.id, label: say(each.name) }))}
          value={game}
          onChange={setGame}
        />
        <SeasonNames />
        {earlier && earlier.length > 0 && (
          <SelectField
            label={t("follows")}
            hint={t("followsHint")}
            value={modelId ?? ""}
            onChange={(event) => setFollowed(event.target.value)}
          >
            <option value="">{t("afresh")}</option>
            {earlier.map((each) => (
              <option key={each.id} value={each.id}>
                {seasonName(each)}
              </option>
            ))}
          </SelectField>
        )}
        <SelectField
          label={t("scheme")}
          hint={preset && `${preset.about} ${t("schemeHint")}`}
          value={preset?.id ?? ""}
          onChange={(event) => setChosen(event.target.value)}
        >
          {presets.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}
            </option>
          ))}
        </SelectField>
      </Form>
    </Dialog>
  );
}
