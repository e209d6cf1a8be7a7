import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { textLimits } from "../../../../services/engine/text.ts";
import { Options, SelectField, TextField } from "../../../shared/ui/field.tsx";
import { seasonName, useStageName } from "../words.ts";
import { useSeasonReply, useSeasons, write } from "./season.ts";

/** A match's place, as a form holds it. Empty stands for none, and for the current stage. */
export interface PlacingDraft {
  readonly seasonId: string;
  readonly stageId: string;
  readonly groupId: string;
  readonly label: string;
}

export const unplaced: PlacingDraft = { seasonId: "", stageId: "", groupId: "", label: "" };

/** Does nothing if no season was chosen. Safe to do again. */
export async function place(club: string, match: string, placing: PlacingDraft): Promise<void> {
  const { seasonId, stageId, groupId, label } = placing;
  if (!seasonId) return;
  const body = {
    seasonId,
    stageId: stageId || undefined,
    groupId: groupId || null,
    label: label.trim(),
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
  const { stages = [], currentStageId } = useSeasonReply(value.seasonId).data ?? {};
  const stage = stages.find(({ id }) => id === (value.stageId || currentStageId));
  return (
    <>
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
