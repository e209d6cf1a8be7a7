import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import { allSeats, deathOf } from "../../../../../services/games/werewolf/rules/seats.ts";
import { causeNames } from "../../../../../services/games/werewolf/words/names.ts";
import { dayOrNightName } from "../../../../../services/games/werewolf/words/stages.ts";
import { AboutMatch, usePlayerLinks } from "../../../../features/replay/panels/about.tsx";
import styles from "../../../../features/replay/panels/lists.module.css";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { dotted } from "../../../../shared/ui/dotted.ts";
import { Tag } from "../../../../shared/ui/tag.tsx";
import { unusualSentences } from "../../new-match/rule-sentences.ts";
import { SeatLabel } from "../seat-label.tsx";
import type { PanelProps } from "./panel.ts";

/** Each seat, with how it fared and a link to its player's page. */
function Players({ match, cursor }: PanelProps): ReactNode {
  const t = useTranslations("matches");
  const say = useWording();
  const nameAt = usePlayerLinks(match);
  const { state } = cursor.known.at(-1) ?? cursor.frame;

  return (
    <ol className={styles.players}>
      {allSeats(state).map((seat) => {
        const death = deathOf(state, seat);
        const time = death && dayOrNightName(death.round, death.delayed ? "night" : death.time);
        const fate = time && `${say(time)} ${say(causeNames[death.cause])}`;
        const isZombie = state.disqualified.includes(seat) && death?.cause !== "dq";
        const won = state.ending?.winners.includes(seat);
        return (
          <li key={seat}>
            <SeatLabel seat={seat} state={state} name={nameAt(seat)} withRole />
            <small>{dotted(isZombie && "DQ", fate)}</small>
            {state.ending && <Tag tone={won ? "success" : "plain"}>{t(won ? "won" : "lost")}</Tag>}
          </li>
        );
      })}
    </ol>
  );
}

export function About(props: PanelProps): ReactNode {
  const say = useWording();
  const { board, rules } = props.cursor.frame.state;
  const cards = board.map(
    ({ role, count }) => say(roleName(role)) + (count > 1 ? `×${count}` : ""),
  );

  return (
    <AboutMatch
      match={props.match}
      cards={cards}
      rules={unusualSentences({ board, rules }).map(say)}
    >
      <Players {...props} />
    </AboutMatch>
  );
}
