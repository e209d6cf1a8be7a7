import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { roleName } from "../../../services/games/werewolf/roles/index.ts";
import { useDay } from "../../i18n/day.ts";
import { useWording } from "../../i18n/wording.ts";
import { houseRules } from "../story/house-rules.ts";
import styles from "./lists.module.css";
import { MatchLinks } from "./match-links.tsx";
import type { PanelProps } from "./panel.ts";
import { Players } from "./players.tsx";

/** Who played, under which rules, and where to go from here. */
export function About(props: PanelProps): ReactNode {
  const { match, place } = props;
  const t = useTranslations("replay.about");
  const list = useTranslations("matches");
  const say = useWording();
  const day = useDay();
  const { board, rules } = place.frame.state;
  const cards = board.map(
    ({ role, count }) => say(roleName(role)) + (count > 1 ? `×${count}` : ""),
  );
  const unusual = houseRules(rules).filter(({ usual }) => !usual);
  const facts = {
    title: match.title,
    date: match.playedOn && day(match.playedOn),
    kind: list(`kinds.${match.kind}`),
    judge: match.judge?.name ?? list("noJudge"),
    cards: cards.join(list("comma")),
    rules: unusual.map(({ sentence }) => say(sentence)).join("\n") || t("usualRules"),
  };
  const stated = (Object.keys(facts) as (keyof typeof facts)[]).filter((name) => facts[name]);

  return (
    <>
      <MatchLinks match={match} />
      <Players {...props} />
      <dl className={styles.facts}>
        {stated.map((name) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>{facts[name]}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
