import { Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { MatchPointsReply } from "../../../../services/league/points/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Form } from "../../../shared/forms/form.tsx";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { type PlacingDraft, PlacingFields, place, unplaced } from "../seasons/placing-fields.tsx";
import { useSeasons, write } from "../seasons/season.ts";

interface Props extends MatchPointsReply {
  match: string;
  onDone?: () => void;
}

/** Puts a match in a season, moves it, or takes it out. */
export function PlaceForm({ match, game, placed, onDone }: Props): ReactNode {
  const t = useTranslations("seasons.placing");
  const { club } = useAddress();
  const open = useSeasons().data?.seasons.filter((each) => each.game === game && !each.closed);
  const [chosen, setChosen] = useState<PlacingDraft | null>(
    placed && { ...placed, groupId: placed.groupId ?? "", label: placed.label ?? "" },
  );
  const value = chosen ?? { ...unplaced, seasonId: open?.[0]?.id ?? "" };

  async function save(): Promise<void> {
    if (placed && placed.seasonId !== value.seasonId) {
      await write("DELETE", `/api/clubs/${club}/matches/${match}/season`);
    }
    await place(club, match, value);
    onDone?.();
  }

  if (open?.length === 0) {
    return (
      <EmptyState icon={Trophy} title={t("noneOpen")}>
        <ButtonLink href={`/c/${club}/seasons`}>{t("toSeasons")}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Form submit={t(placed ? "save" : "add")} onSubmit={save}>
      <PlacingFields game={game} value={value} onChange={setChosen} />
    </Form>
  );
}
