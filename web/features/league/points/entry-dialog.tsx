import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import {
  type Award,
  columns,
  type PointsColumn,
} from "../../../../services/league/points/constants.ts";
import type { SeatPoints } from "../../../../services/league/points/replies.ts";
import type { EntryBody } from "../../../../services/league/points/requests.ts";
import type { FieldReader } from "../../../shared/forms/form.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Options, SelectField } from "../../../shared/ui/field.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { useSeason } from "../seasons/season.ts";
import styles from "../seasons/seasons.module.css";
import { signed } from "../words.ts";
import { EntryForm, PointsInput, pointsIn } from "./ledger/entry-form.tsx";

/** What a judge is about to say of a seat. */
export type EntryChoice = Award | "foul" | "points";

interface Props {
  matchId: string;
  seat: SeatPoints;
  who: string;
  onClose: () => void;
}

/** For the seat that has the award already, it is taken away. */
function AwardForm({ matchId, seat, who, award, onClose }: Props & { award: Award }): ReactNode {
  const t = useTranslations("seasons");
  const points = useSeason().season.scheme.awards[award];
  const has = seat.awards.includes(award);
  const words = { award: t(`awards.${award}`), who };
  return (
    <EntryForm
      title={t(has ? "entry.takeAward" : "entry.giveAward", words)}
      reason={has ? "" : t("entry.usualReason")}
      entryOf={() => ({ kind: "award", matchId, award, seat: has ? null : seat.seat })}
      onClose={onClose}
    >
      {!has && (
        <p className={styles.hint}>
          {seat.given ? t("entry.awardOnGiven") : t("entry.awardHint", { points: signed(points) })}
        </p>
      )}
    </EntryForm>
  );
}

function FoulForm({ matchId, seat: { seat }, who, onClose }: Props): ReactNode {
  const t = useTranslations("seasons");
  const { fouls } = useSeason().season.scheme;
  return (
    <EntryForm
      title={dotted(t("sources.foul"), who)}
      entryOf={(typed) => ({ kind: "foul", matchId, seat, points: -Math.abs(pointsIn(typed)) })}
      onClose={onClose}
    >
      <PointsInput
        label={t("entry.cost")}
        hint={fouls && t("entry.bounds", { ...fouls })}
        defaultValue={fouls?.least}
      />
    </EntryForm>
  );
}

function PointsForm({ matchId, seat: { seat }, who, onClose }: Props): ReactNode {
  const t = useTranslations("seasons");
  const [kind, setKind] = useState<"adjustment" | "override">("adjustment");
  const entryOf = (typed: FieldReader): EntryBody => {
    const column = typed("column") as PointsColumn;
    return { kind, matchId, seat, column, points: pointsIn(typed) };
  };
  return (
    <EntryForm title={dotted(t("points.change"), who)} entryOf={entryOf} onClose={onClose}>
      <Segmented
        label={t("entry.how")}
        options={(["adjustment", "override"] as const).map((value) => ({
          value,
          label: t(`sources.${value}`),
        }))}
        value={kind}
        onChange={setKind}
      />
      <SelectField name="column" label={t("entry.column")} defaultValue="vote">
        <Options of={columns.map((id) => ({ id, name: t(`columns.${id}`) }))} />
      </SelectField>
      <PointsInput label={t("entry.points")} hint={t(`entry.${kind}Hint`)} />
    </EntryForm>
  );
}

export function EntryDialog({
  choice,
  ...rest
}: Omit<Props, "who"> & { choice: EntryChoice }): ReactNode {
  const t = useTranslations("seasons.points");
  const props = { ...rest, who: rest.seat.player?.name ?? t("seat", { seat: rest.seat.seat }) };
  if (choice === "foul") return <FoulForm {...props} />;
  if (choice === "points") return <PointsForm {...props} />;
  return <AwardForm {...props} award={choice} />;
}
