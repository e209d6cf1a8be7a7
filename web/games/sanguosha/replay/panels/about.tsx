import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import {
  identities,
  identityCards,
} from "../../../../../services/games/sanguosha/rules/options.ts";
import type { State } from "../../../../../services/games/sanguosha/rules/state.ts";
import { identityNames } from "../../../../../services/games/sanguosha/words/identities.ts";
import { generalName } from "../../../../../services/games/sanguosha/words/names.ts";
import { AboutMatch, usePlayerLinks } from "../../../../features/replay/panels/about.tsx";
import lists from "../../../../features/replay/panels/lists.module.css";
import labels from "../../../../features/replay/seat-label.module.css";
import { Emblem } from "../../../../shared/art/emblem.tsx";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Tag } from "../../../../shared/ui/tag.tsx";
import { emblemOf } from "../../emblem.ts";
import type { ReplayMatch } from "../timeline/timeline.ts";

interface Props {
  match: ReplayMatch;
  /** The latest that the reader may know of. */
  state: State;
}

function Players({ match, state: { players, deaths, ending } }: Props): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const nameAt = usePlayerLinks(match);
  return (
    <ol className={lists.players}>
      {players.map(({ seat, identity, general }) => {
        const order = deaths.findIndex((death) => death.seat === seat) + 1;
        const won = ending?.winners.includes(seat);
        return (
          <li key={seat}>
            <span className={labels.label} data-tone={identity ?? "plain"}>
              <span className={labels.chip}>{seat}</span>
              <span className={labels.name}>
                {nameAt(seat)} {general && say(generalName(general))}
              </span>
              {identity && (
                <span className={labels.role}>
                  <Emblem emblem={emblemOf(identity)} /> {say(identityNames[identity])}
                </span>
              )}
            </span>
            <small>{order > 0 && t("sanguoshaReplay.died", { order })}</small>
            {ending && ending.winner !== "draw" && (
              <Tag tone={won ? "success" : "plain"}>{t(won ? "matches.won" : "matches.lost")}</Tag>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function About({ match, state }: Props): ReactNode {
  const t = useTranslations("sanguoshaReplay.rules");
  const say = useWording();
  const { options, physical, players } = state;
  const dealt = identityCards(players.length, options);
  const cards = identities.flatMap((identity) => {
    const count = dealt.filter((card) => card === identity).length;
    if (count === 0) return [];
    const name = say(identityNames[identity]);
    return count > 1 ? `${name}×${count}` : name;
  });
  const rules = [
    physical && t("physical"),
    options.beginners && t("beginners"),
    options.discordCancellable && t("discordCancellable"),
    options.rounds !== null && t("rounds", { count: options.rounds }),
    options.reshuffles !== null && t("reshuffles", { count: options.reshuffles }),
  ];
  return (
    <AboutMatch match={match} cards={cards} rules={rules.filter((rule) => rule !== false)}>
      <Players match={match} state={state} />
    </AboutMatch>
  );
}
