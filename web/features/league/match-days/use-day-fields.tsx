import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { NewDay } from "../../../../services/league/match-days/requests.ts";
import { GameChooser, useUsualGame } from "../../../games/club-games.tsx";
import { findPageGame } from "../../../games/index.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { TextField } from "../../../shared/ui/field.tsx";
import { dateOfPlay } from "../../judge/new-match/draft.ts";
import { type PlacingDraft, PlacingFields, unplaced } from "../seasons/placing-fields.tsx";
import { useSeasonReply, useSeasons } from "../seasons/season.ts";

/** Which game is played on which date, and where in a season it counts. */
type DayDetails = Pick<NewDay, "game" | "playedOn" | "fixture">;

interface Choices {
  /** The season in the address. A link to another starts afresh. */
  readonly asked: string;
  readonly playedOn: string;
  readonly game?: string;
  readonly placing?: PlacingDraft;
}

interface DayFields {
  /** Null until the chosen season has been read. */
  readonly details: DayDetails | null;
  readonly game: string;
  readonly fields: ReactNode;
}

/** It starts on the season in the address, or else on the latest that is open, at its current stage. */
export function useDayFields(draft: string | null = null): DayFields {
  const t = useTranslations("matchDay.outing");
  const address = useAddress();
  const asked = useQuery(["season"]).season || address.season;
  const [choices, choose] = useDraft<Choices>(draft, { asked, playedOn: dateOfPlay() }, "tab");
  const { playedOn, game: chosenGame, placing: chosen } = choices;

  const listed = useSeasons().data?.seasons;
  const open = listed?.filter((each) => !each.closed && each.game === (chosenGame ?? each.game));
  const likeliest = open?.find(({ id }) => id === asked) ?? open?.[0];
  const usual = useUsualGame();
  const game = (findPageGame(chosenGame ?? likeliest?.game) ?? usual).id;
  const placing = chosen ?? { ...unplaced, seasonId: likeliest?.id ?? "" };
  const { seasonId, groupId } = placing;
  const season = useSeasonReply(seasonId).data;
  const stageId = placing.stageId || (season?.currentStageId ?? "");
  const fixture = seasonId && stageId ? { seasonId, stageId, groupId: groupId || null } : null;

  const fields = (
    <>
      <GameChooser
        offersOthers
        value={game}
        onChange={(id) => choose({ ...choices, game: id, placing: undefined })}
      />
      <PlacingFields
        game={game}
        value={{ ...placing, stageId }}
        onChange={(next) => choose({ ...choices, placing: next })}
        withoutLabel
      />
      <TextField
        type="date"
        label={t("date")}
        hint={t("dateHint")}
        min="1900-01-01"
        max="2099-12-31"
        value={playedOn}
        onChange={(event) => choose({ ...choices, playedOn: event.target.value })}
      />
    </>
  );
  const isWhole = listed && playedOn && (fixture || !seasonId);
  return { details: isWhole ? { game, playedOn, fixture } : null, game, fields };
}
