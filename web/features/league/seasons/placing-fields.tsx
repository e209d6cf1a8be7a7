import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { textLimits } from "../../../../services/engine/text.ts";
import { Checkbox, Options, SelectField, TextField } from "../../../shared/ui/field.tsx";
import { seasonName, useStageName } from "../words.ts";
import { useSeasonReply, useSeasons, write } from "./season.ts";
import { UnpricedNotice } from "./unpaid.tsx";

/** A match's place, as a form holds it. Empty stands for none, and for the current stage. */
export interface PlacingDraft {
  readonly seasonId: string;
  readonly stageId: string;
  readonly groupId: string;
  readonly label: string;
  /** Left out, it stays as it was. */
  readonly unscored?: boolean;
}

export const unplaced: PlacingDraft = { seasonId: "", stageId: "", groupId: "", label: "" };

/** Does nothing if no season was chosen. Safe to do again. */
export async function place(club: string, match: string, placing: PlacingDraft): Promise<void> {
  const { seasonId, stageId, groupId, label, unscored } = placing;
  if (!seasonId) return;
  const body = {
    seasonId,
    stageId: stageId || undefined,
    groupId: groupId || null,
    label: label.trim(),
    unscored,
  };
  await write("PUT", `/api/clubs/${club}/matches/${match}/season`, body);
}

interface Props {
  game: string;
  value: PlacingDraft;
  onChange: (value: PlacingDraft) => void;
  /** For a form that places several matches. */
  withoutLabel?: boolean;
}

/** Nothing, in a club with no open season of the game. */
export function SeasonField({ game, value, onChange }: Props): ReactNode {
  const t = useTranslations("seasons.placing");
  const open =
    useSeasons().data?.seasons.filter((each) => each.game === game && !each.closed) ?? [];
  if (open.length === 0) return null;
  return (
    <SelectField
      label={t("season")}
      value={value.seasonId}
      onChange={(event) =>
        onChange({ ...unplaced, label: value.label, seasonId: event.target.value })
      }
    >
      <Options
        of={open.map((each) => ({ id: each.id, name: seasonName(each) }))}
        none={t("noSeason")}
      />
    </SelectField>
  );
}

/** The stage, group and label, once a season is chosen. */
export function FieldsInSeason({ value, onChange, withoutLabel }: Omit<Props, "game">): ReactNode {
  const t = useTranslations("seasons.placing");
  const stageName = useStageName();
  const season = useSeasonReply(value.seasonId).data;
  const { stages = [], currentStageId } = season ?? {};
  const stage = stages.find(({ id }) => id === (value.stageId || currentStageId));
  return (
    <>
      {season?.unpriced && <UnpricedNotice season={season} />}
      {stages.length > 1 && (
        <SelectField
          label={t("stage")}
          value={stage?.id}
          onChange={(event) => onChange({ ...value, stageId: event.target.value, groupId: "" })}
        >
          <Options of={stages.map((each) => ({ id: each.id, name: stageName(each) }))} />
        </SelectField>
      )}
      {stage && stage.groups.length > 0 && (
        <SelectField
          label={t("group")}
          value={value.groupId}
          onChange={(event) => onChange({ ...value, groupId: event.target.value })}
        >
          <Options of={stage.groups} none={t("noGroup")} />
        </SelectField>
      )}
      {value.seasonId && !withoutLabel && (
        <TextField
          label={t("label")}
          placeholder={t("labelHint")}
          maxLength={textLimits.name}
          value={value.label}
          onChange={(event) => onChange({ ...value, label: event.target.value })}
        />
      )}
      {value.seasonId && !withoutLabel && (
        <Checkbox
          label={t(stage?.unscored ? "stageUnscored" : "unscored")}
          checked={Boolean(stage?.unscored || value.unscored)}
          disabled={stage?.unscored}
          onChange={({ target }) => onChange({ ...value, unscored: target.checked })}
        />
      )}
    </>
  );
}

export function PlacingFields(props: Props): ReactNode {
  return (
    <>
      <SeasonField {...props} />
      <FieldsInSeason {...props} />
    </>
  );
}
