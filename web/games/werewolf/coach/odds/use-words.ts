import { useTranslations } from "next-intl";
import {
  type AssumedKind,
  type Assumption,
  isAboutSpare,
  kinds,
} from "../../../../../services/games/werewolf/coach/odds/assumptions.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";

interface Words {
  kindName(kind: AssumedKind): string;
  sentence(assumption: Assumption): string;
}

export function useWords(): Words {
  const t = useTranslations("odds");
  const say = useWording();

  function kindName(kind: AssumedKind): string {
    const broad = kinds.find((each) => each === kind);
    return broad ? t(`kinds.${broad}`) : say(roleName(kind));
  }

  function sentence(assumption: Assumption): string {
    const { seats, amount, kind } = assumption;
    if (isAboutSpare(assumption)) return t("sentences.spare", { kind: kindName(kind) });
    const values = { seats: seats.join(t("comma")), count: seats.length, kind: kindName(kind) };
    return t(`sentences.${amount}`, values);
  }

  return { kindName, sentence };
}
