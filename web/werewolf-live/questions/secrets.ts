import type { Seat } from "../../../services/games/contract.ts";
import type { Act } from "../../../services/games/werewolf/state.ts";
import type { Play } from "../use-play.ts";
import type { Words } from "./question.ts";

/** The seat's use of a skill that is held until its call ends. */
export function heldAct({ turn }: Play, seat: Seat): Act | undefined {
  const facts = turn?.answers.find((answer) => answer.seat === seat)?.facts;
  return facts?.find((fact) => fact.type === "acted")?.act;
}

export function actWords(t: Words, { skill, target: seat, finding }: Act): string {
  return finding ? t(`found.${finding}`, { seat }) : t(`act.${skill}`, { seat });
}

/** What the judge would sign to this seat, now that its eyes are open. */
export function signsFor(t: Words, play: Play, seat: Seat): string[] {
  const shown = play.own.state.news.filter((told) => told.seat === seat);
  const act = heldAct(play, seat);
  const signs = shown.map(({ news }) => {
    if (news.about === "shot") return t(news.ready ? "mayShoot" : "mayNotShoot");
    return news.seat === null ? t("nobodyKnifed") : t("knifed", { seat: news.seat });
  });
  return act?.finding ? [...signs, actWords(t, act)] : signs;
}
