import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { seasonLimits } from "../../../../../services/league/limits.ts";
import type { MatchRef } from "../../../../../services/league/points/replies.ts";
import type { Stage } from "../../../../../services/league/seasons/replies.ts";
import { useApi } from "../../../../shared/api/use-api.ts";
import { randomUuid } from "../../../../shared/api/uuid.ts";
import { type FieldReader, Form, Input } from "../../../../shared/forms/form.tsx";
import { useDay } from "../../../../shared/i18n/day.ts";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { Await } from "../../../../shared/ui/failure.tsx";
import { Options, SelectField } from "../../../../shared/ui/field.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { Segmented } from "../../../../shared/ui/segmented.tsx";
import { useMatchName, useStageName } from "../../words.ts";
import { useSeason, write } from "../season.ts";

interface FormProps {
  path: string;
  matches: readonly MatchRef[];
  onDone: () => void;
}

function LotForm({ path, matches, onDone }: FormProps): ReactNode {
  const t = useTranslations("seasons.lot");
  const day = useDay();
  const matchName = useMatchName();
  const [id] = useState(randomUuid);
  const [way, setWay] = useState<"server" | "hand">("server");
  const [among, setAmong] = useState(String(Math.max(matches.length, 2)));
  const length = Math.min(Number(among) || 0, seasonLimits.lotMatches);
  const numbers = Array.from({ length }, (_, place) => {
    const match = matches[place];
    const about = match ? dotted(day(match.day), matchName(match)) : t("toCome");
    return { id: String(place + 1), name: dotted(t("number", { number: place + 1 }), about) };
  });

  async function draw(typed: FieldReader): Promise<void> {
    const number = way === "hand" ? Number(typed("number")) : undefined;
    await write("POST", path, { id, among: Number(among), number });
    onDone();
  }

  const ways = (["server", "hand"] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Form submit={t(way === "hand" ? "record" : "draw")} onSubmit={draw}>
      <p>{t("hint")}</p>
      <Segmented label={t("how")} options={ways} value={way} onChange={setWay} />
      <Input
        name="among"
        type="number"
        inputMode="numeric"
        min={2}
        label={t("among")}
        hint={t("amongHint", { played: matches.length })}
        value={among}
        onChange={(event) => setAmong(event.target.value)}
      />
      {way === "hand" && (
        <SelectField name="number" label={t("which")}>
          <Options of={numbers} />
        </SelectField>
      )}
      <Notice tone="warning">{t("once")}</Notice>
    </Form>
  );
}

/** Draws a stage's lot (抽局), or enters one that was drawn by hand. */
export function LotDialog({ stage, onClose }: { stage: Stage; onClose: () => void }): ReactNode {
  const t = useTranslations("seasons.lot");
  const stageName = useStageName();
  const path = `${useSeason().path}/stages/${stage.id}/lots`;
  const reply = useApi<{ matches: readonly MatchRef[] }>(path);
  return (
    <Dialog title={dotted(stageName(stage), t("title"))} onClose={onClose}>
      <Await reply={reply}>
        {({ matches }) => <LotForm path={path} matches={matches} onDone={onClose} />}
      </Await>
    </Dialog>
  );
}
