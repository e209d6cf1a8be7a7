import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Season, SeasonHead } from "../../services/clubs/seasons/replies.ts";
import type { Fixture, NewDay } from "../../services/matches/days/replies.ts";
import { useAddress } from "../address/address.ts";
import { useQuery } from "../address/query.ts";
import { useApi } from "../api/use-api.ts";
import { recall } from "../frame/storage.ts";
import { findPageGame, pageGames, usualPageGame } from "../games/games.ts";
import { useWording } from "../i18n/wording.ts";
import { evening } from "../new-match/evening.ts";
import { SelectField, TextField } from "../ui/field.tsx";
import { Segmented } from "../ui/segmented.tsx";

/** Which game is played on which date, and where in a season it counts. */
export type Outing = Omit<NewDay, "id">;

type Choice = Partial<Fixture & Omit<Outing, "fixture">>;

export interface OutingForm {
  /** Null until the chosen season has been read. */
  readonly outing: Outing | null;
  readonly game: string;
  readonly fields: ReactNode;
}

interface PickProps {
  label: string;
  value: string | null | undefined;
  options: readonly { id: string; name: string }[];
  onChange: (id: string) => void;
}

function Pick({ label, value, options, onChange }: PickProps): ReactNode {
  if (options.length < 2) return null;
  return (
    <SelectField
      label={label}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value)}
    >
      {options.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}

/** It starts on the season in the address, or else on the latest that is open, at its last stage. */
export function useOuting(): OutingForm {
  const t = useTranslations("matchDay.outing");
  const say = useWording();
  const path = `/api/clubs/${useAddress().club}/seasons`;
  const asked = useQuery(["season"]).season;
  const [choice, setChoice] = useState<Choice>(() => ({ playedOn: evening() }));
  const choose = (part: Choice): void => setChoice({ ...choice, ...part });

  const listed = useApi<{ seasons: SeasonHead[] }>(path).data?.seasons;
  const open = listed?.filter(({ closed }) => !closed) ?? [];
  const likeliest = open.find(({ id }) => id === asked) ?? open[0];
  const game = (
    findPageGame(choice.game ?? likeliest?.game ?? recall("game") ?? "") ?? usualPageGame
  ).id;
  const seasons = open.filter((season) => season.game === game);
  const seasonId = choice.seasonId ?? (likeliest?.game === game ? likeliest : seasons[0])?.id;
  const stages = useApi<Season>(seasonId ? `${path}/${seasonId}` : null).data?.stages ?? [];
  const stage = stages.find(({ id }) => id === choice.stageId) ?? stages.at(-1);
  const groupId = stage?.groups.find(({ id }) => id === choice.groupId)?.id ?? null;
  const fixture = seasonId && stage ? { seasonId, stageId: stage.id, groupId } : null;
  const { playedOn } = choice;

  const fields = (
    <>
      <Segmented
        label={t("game")}
        options={pageGames.map(({ id, name }) => ({ value: id, label: say(name) }))}
        value={game}
        onChange={(id) => setChoice({ playedOn, game: id })}
      />
      <Pick
        label={t("season")}
        value={seasonId}
        options={[
          ...seasons.map(({ id, competition, name }) => ({
            id,
            name: `${competition ?? ""} ${name}`,
          })),
          { id: "", name: t("noSeason") },
        ]}
        onChange={(id) => choose({ seasonId: id })}
      />
      <Pick
        label={t("stage")}
        value={stage?.id}
        options={stages.map(({ id, name }) => ({ id, name: name ?? t("firstStage") }))}
        onChange={(id) => choose({ stageId: id })}
      />
      <Pick
        label={t("group")}
        value={groupId}
        options={[{ id: "", name: t("noGroup") }, ...(stage?.groups ?? [])]}
        onChange={(id) => choose({ groupId: id })}
      />
      <TextField
        type="date"
        label={t("date")}
        hint={t("dateHint")}
        min="1900-01-01"
        max="2099-12-31"
        value={playedOn}
        onChange={(event) => choose({ playedOn: event.target.value })}
      />
    </>
  );
  const isWhole = listed && playedOn && (fixture || !seasonId);
  return { outing: isWhole ? { game, playedOn, fixture } : null, game, fields };
}
