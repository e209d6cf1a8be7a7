import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import type { News } from "../../../../../services/games/werewolf/roles/call.ts";
import {
  builtInRole,
  roleAt,
  roleName,
  roleOf,
} from "../../../../../services/games/werewolf/roles/index.ts";
import {
  allSeats,
  borrowedAt,
  groupAt,
} from "../../../../../services/games/werewolf/rules/seats.ts";
import { callId } from "../../../../../services/games/werewolf/rules/stage.ts";
import type {
  InRound,
  SeatNews,
  State,
} from "../../../../../services/games/werewolf/rules/state.ts";
import { groupNames } from "../../../../../services/games/werewolf/words/names.ts";
import { seatList } from "../../../../../services/games/werewolf/words/seats.ts";
import { dayOrNightName } from "../../../../../services/games/werewolf/words/stages.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { DealtCard } from "../../table/dealt-card.tsx";
import type { Knowledge } from "../knowledge.ts";
import { heldFinding, useSecretWords } from "../questions/secrets.ts";
import { useLiveMatch } from "../use-live-match.ts";
import styles from "./own-card.module.css";
import { usePackLines } from "./pack-channel.tsx";

function subjectOf(news: News): string {
  return news.about === "company" ? callId(news) : news.about;
}

/** The news that a seat needs after its night. Of news that comes again, the latest will do. */
function lastingNews({ told, round }: State): InRound<SeatNews>[] {
  return told.filter((each) => {
    const { news } = each;
    if (news.about === "dying") return news.dying && each.round === round;
    if (news.about !== "company" && news.about !== "spare") return news.about === "grave";
    return each === told.findLast((other) => subjectOf(other.news) === subjectOf(news));
  });
}

/** Whether the knife may come to it, though it does not wake with the pack. */
function mayGetKnife(state: State, seat: Seat): boolean {
  const role = roleAt(state, seat);
  if (role?.inherits) return groupAt(state, seat) === "wolf";
  const isBound = state.told.some(({ news }) => {
    return news.about === "company" && builtInRole(news.role)?.givesKnife;
  });
  return !role?.wakesWith && (isBound || state.statuses[seat]?.heir === true);
}

/** All that only this seat knows. */
export function OwnCard({ seat, known }: { seat: Seat; known: Knowledge }): ReactNode {
  const t = useTranslations("live");
  const { ofAct, ofNews } = useSecretWords();
  const say = useWording();
  const live = useLiveMatch();
  const { state } = known;
  const lastTalk = usePackLines(known).at(-1);
  const role = roleAt(state, seat);
  if (!role) return <DealtCard seat={seat} state={state} />;
  const mates = allSeats(state).filter((other) => {
    const knowsPack = role.wakesWith ?? role.meetsPackAt;
    return other !== seat && knowsPack && roleAt(state, other)?.wakesWith;
  });
  const held = heldFinding(live, seat);
  const acts = held ? [...state.acts, { ...held, round: state.round }] : state.acts;
  const nights = [
    ...lastingNews(state).map(({ round, news }) => ({ round, words: ofNews(news) })),
    ...acts.map((act) => ({ round: act.round, words: ofAct(act) })),
  ].sort((one, other) => one.round - other.round);
  const dealt = state.roles[seat] ?? role.id;
  const group = groupAt(state, seat) ?? role.group;
  const card = borrowedAt(state, seat);
  const borrowed = card && roleOf(card);
  return (
    <DealtCard seat={seat} state={state}>
      {dealt !== role.id && <small>{t("card.was", { role: say(roleName(dealt)) })}</small>}
      {group !== role.group && <p>{t("card.group", { group: say(groupNames[group]) })}</p>}
      {borrowed && <p>{t("card.borrowed", { role: say(borrowed.name) })}</p>}
      {borrowed?.group === "god" && borrowed.summary && (
        <small role="note">{say(borrowed.summary)}</small>
      )}
      {mayGetKnife(state, seat) && <small role="note">{t("card.heir")}</small>}
      {mates.length > 0 && <p>{t("card.mates", { seats: say(seatList(mates)) })}</p>}
      <dl className={styles.nights}>
        {nights.map(({ round, words }, order) => (
          <div key={order}>
            <dt>{say(dayOrNightName(round, "night"))}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
      {lastTalk && <p className={styles.talk}>{lastTalk.join("\n")}</p>}
    </DealtCard>
  );
}
