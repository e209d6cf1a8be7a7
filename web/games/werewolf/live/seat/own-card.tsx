import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { roleAt } from "../../../../../services/games/werewolf/roles/index.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import { seatList } from "../../../../../services/games/werewolf/words/seats.ts";
import { dayOrNightName } from "../../../../../services/games/werewolf/words/stages.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import type { Knowledge } from "../knowledge.ts";
import { heldAct, useSecretWords } from "../questions/secrets.ts";
import { useLiveMatch } from "../use-live-match.ts";
import styles from "./own-card.module.css";
import { usePackLines } from "./pack-channel.tsx";

/** All that only this seat knows. It has no colour of its role, which would show from afar. */
export function OwnCard({ seat, known }: { seat: Seat; known: Knowledge }): ReactNode {
  const t = useTranslations("live");
  const { ofAct, ofNews } = useSecretWords();
  const say = useWording();
  const live = useLiveMatch();
  const { state } = known;
  const lastTalk = usePackLines(known).at(-1);
  const role = roleAt(state, seat);
  if (!role) return <p>{t("card.undealt")}</p>;
  const mates = allSeats(state).filter((other) => {
    const knowsPack = role.wakesWith ?? role.meetsPackAt;
    return other !== seat && knowsPack && roleAt(state, other)?.wakesWith;
  });
  const held = heldAct(live, seat);
  const acts = held?.finding ? [...state.acts, { ...held, round: state.round }] : state.acts;
  const graves = state.told.filter(({ news }) => news.about === "grave");
  const nights = [
    ...acts.map((act) => ({ round: act.round, words: ofAct(act) })),
    ...graves.map(({ round, news }) => ({ round, words: ofNews(news) })),
  ];
  return (
    <section aria-label={t("card.title")} className={styles.card}>
      <small>{t("card.seat", { seat })}</small>
      <strong>{say(role.name)}</strong>
      <small role="note">{role.summary && say(role.summary)}</small>
      {role.inherits && <small role="note">{t("card.heir")}</small>}
      {mates.length > 0 && <p>{t("card.mates", { seats: say(seatList(mates)) })}</p>}
      <dl>
        {nights.map(({ round, words }, order) => (
          <div key={order}>
            <dt>{say(dayOrNightName(round, "night"))}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
      {lastTalk && <p className={styles.talk}>{lastTalk.join("\n")}</p>}
    </section>
  );
}
