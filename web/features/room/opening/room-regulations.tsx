import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type {
  Regulations,
  RegulationsInForce,
} from "../../../../services/league/regulations/replies.ts";
import type { RoomPlan } from "../../../../services/rooms/replies.ts";
import { readStored, writeStored } from "../../../shared/storage.ts";
import { Options, SelectField } from "../../../shared/ui/field.tsx";
import { regulationsOf } from "../../league/regulations/use-regulations.ts";
import { seasonName } from "../../league/words.ts";
import type { RoomGame } from "../game.ts";

/** The plan with the set-up and the clocks that these regulations start from. */
export function planUnder(game: RoomGame, plan: RoomPlan, regulations: Regulations): RoomPlan {
  const clocks = { ...game.usualClocks, ...regulations.clocks };
  const setUp = game.setUpUnder?.(regulations) ?? plan.setUp;
  return { ...plan, setUp, settings: { ...plan.settings, clocks } };
}

interface RoomRegulations {
  readonly regulations: Regulations;
  /** The choice of a season's in place of the club's. Nothing, if no season has its own. */
  field(onChoose: (regulations: Regulations) => void): ReactNode;
}

/** A room is in no season, so this tab remembers whose regulations its host chose. */
export function useRoomRegulations(
  club: string,
  game: string,
  inForce: RegulationsInForce,
): RoomRegulations {
  const t = useTranslations("regulations");
  const memory = `room-regulations.${club}.${game}`;
  const [season, setSeason] = useState(() => readStored(memory, "tab") ?? "");
  const seasons = inForce.seasons.map((each) => ({ id: each.id, name: seasonName(each) }));

  return {
    regulations: regulationsOf(inForce, season),
    field: (onChoose) =>
      seasons.length > 0 && (
        <SelectField
          label={t("title")}
          value={seasons.find(({ id }) => id === season)?.id ?? ""}
          onChange={({ target: { value } }) => {
            writeStored(memory, value, "tab");
            setSeason(value);
            onChoose(regulationsOf(inForce, value));
          }}
        >
          <Options of={seasons} none={t(inForce.club ? "theClubs" : "usual")} />
        </SelectField>
      ),
  };
}
