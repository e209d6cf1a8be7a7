import { ArrowRight, BookPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { FoundMoment, MomentParty } from "../../../../services/coach/moments/replies.ts";
import type { NamedItem, Teaching } from "../../../../services/engine/teaching/teaching.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import { IconButton } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { stepAddress } from "../../replay/timeline/navigation.ts";

function useNameAmong(): (list: readonly NamedItem[] | undefined, id: string | null) => string {
  const say = useWording();
  return (list, id) => {
    const found = list?.find((each) => each.id === id);
    return found ? say(found.name) : "";
  };
}

function PartyName({ party, teaching }: { party: MomentParty; teaching: Teaching }): ReactNode {
  const t = useTranslations("lessons");
  const say = useWording();
  const nameAmong = useNameAmong();
  const seats = party.seats.map(({ seat }) => seat).join(t("annotation.comma"));
  const { emblemOf } = useCurrentGame();
  const player = party.seats.length === 1 ? party.seats[0]?.player : null;
  const parts = [party.role && say(teaching.roleName(party.role))];
  if (!party.role || !teaching.roleTellsGroup) parts.push(nameAmong(teaching.groups, party.group));
  return (
    <span>
      {player && <Face player={player} />}{" "}
      {t("moments.seats", { seats, count: party.seats.length })} {player?.name}{" "}
      <Tag>
        {party.role && <Emblem emblem={emblemOf(party.role)} />}
        {dotted(...parts)}
      </Tag>
    </span>
  );
}

interface Props {
  moment: FoundMoment;
  teaching: Teaching;
  onAdd: (() => void) | null;
}

export function MomentRow({ moment, teaching, onAdd }: Props): ReactNode {
  const t = useTranslations("lessons");
  const say = useWording();
  const day = useDay();
  const nameAmong = useNameAmong();
  const { match, round, by, on } = moment;
  const kind = teaching.kinds.find(({ id }) => id === moment.kind);
  const heading = [
    round > 0 && t("moments.inRound", { round }),
    kind && say(kind.name),
    nameAmong(kind?.subjects, moment.what),
  ];
  const { boardName, victories } = useCurrentGame();
  const victory = victories[match.winner];
  const about = [
    match.title ?? say(boardName(match.board)),
    match.playedOn && day(match.playedOn),
    victory && say(victory),
  ];
  return (
    <li>
      <Link href={stepAddress(useAddress().club, match.id, moment.step)}>
        <b>{dotted(...heading)}</b>
        <p>
          {by && <PartyName party={by} teaching={teaching} />}
          {by && on && <ArrowRight role="img" aria-label={t("moments.on")} />}
          {on && <PartyName party={on} teaching={teaching} />}
        </p>
        <small>{dotted(...about)}</small>
      </Link>
      {onAdd && <IconButton icon={BookPlus} label={t("chapter.add")} onClick={onAdd} />}
    </li>
  );
}
