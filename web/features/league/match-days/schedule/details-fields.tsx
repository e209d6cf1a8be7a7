import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { textLimits } from "../../../../../services/engine/text.ts";
import type { DayHead } from "../../../../../services/league/match-days/replies.ts";
import type { DayDetails } from "../../../../../services/league/match-days/requests.ts";
import type { NamedRef } from "../../../../../services/league/reply-schemas.ts";
import { Crest } from "../../../../shared/people/portrait.tsx";
import { Options, SelectField, TextField } from "../../../../shared/ui/field.tsx";
import { toggled } from "../../../../shared/ui/toggled.ts";
import dayStyles from "../match-day.module.css";
import styles from "./schedule.module.css";

/** A day's details as they are typed. */
export interface DetailsDraft extends Record<"start" | "end" | "zone" | "place" | "title", string> {
  readonly due: readonly string[];
}

function ownZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function draftOf(day: Partial<DayHead> = {}): DetailsDraft {
  return {
    start: day.hours?.start ?? "",
    end: day.hours?.end ?? "",
    zone: day.hours?.zone ?? ownZone(),
    place: day.place ?? "",
    title: day.title ?? "",
    due: day.due?.map(({ id }) => id) ?? [],
  };
}

export function detailsOf(
  draft: DetailsDraft,
  teams: readonly NamedRef[],
): Omit<DayDetails, "playedOn"> {
  const { start, end, zone } = draft;
  return {
    hours: start ? { start, end: end || null, zone } : null,
    place: draft.place.trim() || null,
    title: draft.title.trim() || null,
    due: teams.map(({ id }) => id).filter((id) => draft.due.includes(id)),
  };
}

interface Props {
  value: DetailsDraft;
  /** Of the day's season. */
  teams: readonly NamedRef[];
  onChange: (value: DetailsDraft) => void;
}

/** Asked only of someone whose own clock is not China's, or not the day's. */
function ZoneField({ value, onChange }: Omit<Props, "teams">): ReactNode {
  const t = useTranslations("matchDay.details");
  const locale = useLocale();
  const zones = ["Asia/Shanghai", ownZone(), value.zone].map((timeZone) => {
    const parts = new Intl.DateTimeFormat(locale, {
      timeZone,
      timeZoneName: "long",
    }).formatToParts();
    return { id: timeZone, name: parts.find(({ type }) => type === "timeZoneName")?.value ?? "" };
  });
  const offered = [...new Map(zones.map((zone) => [zone.name, zone])).values()];
  if (!value.start || offered.length === 1) return null;
  return (
    <SelectField
      label={t("zone")}
      value={value.zone}
      onChange={(event) => onChange({ ...value, zone: event.target.value })}
    >
      <Options of={offered} />
    </SelectField>
  );
}

export function DetailsFields({ value, teams, onChange }: Props): ReactNode {
  const t = useTranslations("matchDay.details");
  const field = (name: "start" | "end" | "place" | "title") => ({
    label: t(name),
    value: value[name],
    onChange: (event: { target: { value: string } }) =>
      onChange({ ...value, [name]: event.target.value }),
  });
  return (
    <>
      <div className={styles.pair}>
        <TextField type="time" {...field("start")} />
        <TextField type="time" disabled={!value.start} {...field("end")} />
      </div>
      <ZoneField value={value} onChange={onChange} />
      <TextField maxLength={textLimits.title} {...field("place")} />
      <TextField maxLength={textLimits.name} placeholder={t("titleHint")} {...field("title")} />
      {teams.length > 0 && (
        <fieldset className={styles.teams}>
          <legend>{t("due")}</legend>
          <div className={dayStyles.people}>
            {teams.map((team) => (
              <button
                key={team.id}
                type="button"
                aria-pressed={value.due.includes(team.id)}
                onClick={() => onChange({ ...value, due: toggled(value.due, team.id) })}
              >
                <Crest team={team} size={22} />
                {team.name}
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
