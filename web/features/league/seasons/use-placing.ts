import type { Stage } from "../../../../services/league/seasons/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useDraft } from "../../../shared/forms/use-draft.ts";
import { readStored, writeStored } from "../../../shared/storage.ts";
import { type PlacingDraft, place, unplaced } from "./placing-fields.tsx";
import { useSeasonReply } from "./season.ts";

export interface NewPlacing {
  readonly value: PlacingDraft;
  readonly onChange: (value: PlacingDraft) => void;
  /** Once the match has been opened. */
  readonly save: (match: string) => Promise<void>;
}

/** A new match starts in the address's season, or where this tab put its last one. */
export function usePlacing(game: string, draft: string): NewPlacing {
  const { club } = useAddress();
  const { season: named } = useQuery(["season"]);
  const memory = `placing.${club}.${game}`;
  const [seasonId = "", stageId = "", groupId = ""] = readStored(memory, "tab")?.split(" ") ?? [];
  const start = named && named !== seasonId ? { seasonId: named } : { seasonId, stageId, groupId };
  const [chosen, onChange] = useDraft<PlacingDraft>(draft, { ...unplaced, ...start });
  // What was remembered may have been closed or removed since.
  const { data: season, error } = useSeasonReply(chosen.seasonId);
  const isGone = season ? season.closed || season.game !== game : error?.status === 404;
  const stageOf = (wanted?: string): Stage | undefined => {
    return season?.stages.find(({ id }) => id === wanted);
  };
  const stage = stageOf(chosen.stageId) ?? stageOf(season?.currentStageId);
  const group = stage?.groups.find(({ id }) => id === chosen.groupId);
  const known = stage ? { ...chosen, stageId: stage.id, groupId: group?.id ?? "" } : chosen;
  const value = isGone ? unplaced : known;

  async function save(match: string): Promise<void> {
    await place(club, match, value);
    writeStored(memory, [value.seasonId, value.stageId, value.groupId].join(" "), "tab");
  }

  return { value, onChange, save };
}
