import { useTranslations } from "next-intl";
import type { Season } from "../../../../services/league/seasons/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { useRegulations } from "../regulations/use-regulations.ts";
import { seasonName } from "../words.ts";
import { useRuleBook } from "./season.ts";

/** Something that a new season can start with. */
interface SeasonStart {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly fields: Pick<Season, "scheme" | "regulations">;
}

/**
 * The likeliest first: the season that it follows, the club's, and then the presets. An imported
 * season's scheme, which nobody chose, comes last.
 */
export function useSeasonStarts(game: string, model: Season | undefined): SeasonStart[] {
  const t = useTranslations();
  const say = useWording();
  const book = useRuleBook(game);
  const inForce = useRegulations(useAddress().club, game).data;
  if (!book || !inForce) return [];

  const starts = book.presets.map(({ id, name, about, scheme }): SeasonStart => {
    const league = book.leagues.find((each) => each.id === id);
    return {
      id,
      name: say(name),
      about: league ? t("regulations.season.sets", { points: say(about) }) : say(about),
      fields: { scheme, regulations: league?.regulations ?? null },
    };
  });
  const [usual] = book.presets;
  if (inForce.club) {
    starts.unshift({
      id: "club",
      name: t("regulations.theClubs"),
      about: "",
      fields: inForce.club,
    });
  } else if (usual && book.leagues.length > 0) {
    // No league's house rules come unasked.
    const fields = { scheme: usual.scheme, regulations: null };
    starts.unshift({ id: "usual", name: t("regulations.usual"), about: say(usual.about), fields });
  }
  if (model) {
    const { id, scheme, regulations } = model;
    const name = t("seasons.new.sameScheme", { season: seasonName(model) });
    const same = { id, name, about: "", fields: { scheme, regulations } };
    return model.unpriced ? [...starts, same] : [same, ...starts];
  }
  return starts;
}
