import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MatchKind, RecordCommand } from "../../../../services/engine/history/events.ts";
import { textLimits } from "../../../../services/engine/text.ts";
import { TextField } from "../../../shared/ui/field.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import type { NewMatchDraft } from "./draft.ts";

export type MatchDetails = Pick<NewMatchDraft, "title" | "playedOn" | "kind">;

/** The commands that take an open match from `saved` to `value`. */
export function detailsCommands(saved: MatchDetails, value: MatchDetails): RecordCommand<never>[] {
  const { kind, playedOn } = value;
  const text = value.title.trim();
  const commands: RecordCommand<never>[] = kind === saved.kind ? [] : [{ type: "classify", kind }];
  if (text !== saved.title || playedOn !== saved.playedOn) {
    commands.push({ type: "describe", title: text ? { text } : null, playedOn: playedOn || null });
  }
  return commands;
}

interface Props {
  value: MatchDetails;
  kinds: readonly MatchKind[];
  onChange: (change: Partial<MatchDetails>) => void;
}

/** A match's kind, title and date. */
export function DetailsFields({ value, kinds, onChange }: Props): ReactNode {
  const t = useTranslations("newMatch");
  const kindName = useTranslations("matches.kinds");
  return (
    <>
      <Segmented
        label={t("kind")}
        options={kinds.map((kind) => ({ value: kind, label: kindName(kind) }))}
        value={value.kind}
        onChange={(kind) => onChange({ kind })}
      />
      <TextField
        label={t("matchTitle")}
        placeholder={t("matchTitleHint")}
        maxLength={textLimits.title}
        value={value.title}
        onChange={(event) => onChange({ title: event.target.value })}
      />
      <TextField
        type="date"
        label={t("playedOn")}
        min="1900-01-01"
        max="2099-12-31"
        value={value.playedOn}
        onChange={(event) => onChange({ playedOn: event.target.value })}
      />
    </>
  );
}
