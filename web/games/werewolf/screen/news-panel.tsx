import { Star } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { living } from "../../../../services/games/werewolf/rules/seats.ts";
import { current } from "../../../../services/games/werewolf/rules/stage.ts";
import type { Vote } from "../../../../services/games/werewolf/rules/state.ts";
import { cue } from "../../../../services/games/werewolf/words/cues.ts";
import { voteName } from "../../../../services/games/werewolf/words/names.ts";
import { narrateNotice } from "../../../../services/games/werewolf/words/night.ts";
import { dayOrNightName, stageName } from "../../../../services/games/werewolf/words/stages.ts";
import type { SeatNames } from "../../../features/judge/seating/lineup.ts";
import { Emblem } from "../../../shared/art/emblem.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Tally } from "../replay/tally.tsx";
import type { ScreenModel } from "./model.ts";
import styles from "./news-panel.module.css";
import { DebatePanel, SpeakerPanel } from "./speaker-panel.tsx";

interface Props {
  model: ScreenModel;
  names: SeatNames;
  speechStart: number | null;
}

const roomyRows = 3;

/** Their headings do not say what the table is waiting for. */
const pauses = ["ballots", "accusation", "debate-vote"];

/** Nobody scrolls a television, so a scattered vote is written smaller. */
function sizeToFit({ ballots }: Vote): number {
  const rows = new Set(ballots.map(({ target }) => target)).size;
  return Math.min(1, (roomyRows + 1) / (rows + 1));
}

/** The words beside the table, the most pressing first. */
export function NewsPanel({ model, names, speechStart }: Props): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const { state, vote, news } = model;
  const now = current(state);
  const stage = model.time === "night" ? t("screen.night") : say(stageName(state));
  const Floor = now.name === "speeches" && now.topic === "debate" ? DebatePanel : SpeakerPanel;
  const asked = pauses.includes(now.name) ? cue(state) : null;
  const notices = state.notices.filter(({ round }) => round === state.round);
  const poll = vote ? say(voteName(vote.poll, vote.runoff)) : "";

  return (
    <div className={styles.panel}>
      <div className={styles.lead}>
        <p className={styles.standing}>
          <b>{say(dayOrNightName(model.round, model.time))}</b>
          <span>{t("screen.living", { living: living(state).length, seats: state.seats })}</span>
          {state.sheriff !== null && (
            <span>
              <Star /> {t("screen.sheriff", { seat: state.sheriff })}
            </span>
          )}
        </p>
        <h1 aria-live="polite" className={model.time === "night" ? "brush" : undefined}>
          {stage}
        </h1>
        {now.name === "speeches" && (
          <Floor state={state} speeches={now} names={names} start={speechStart} />
        )}
        {asked && <p className={styles.asked}>{say(asked)}</p>}
        {notices.map((notice) => (
          <p key={notice.role} className={styles.notice}>
            {say(narrateNotice(notice))}
          </p>
        ))}
      </div>
      <div className={styles.rest}>
        {model.time === "night" && <Emblem emblem="night" className={styles.moon} />}
        <ol aria-label={t("screen.news")} aria-live="polite" className={styles.news}>
          {news.map(({ index, sentences }) => (
            <li key={index}>{sentences.map(say).join(t("replay.gap"))}</li>
          ))}
        </ol>
        {vote && (
          <section className={styles.vote} style={{ fontSize: `${sizeToFit(vote)}em` }}>
            <h2>{vote.voided ? t("screen.void", { vote: poll }) : poll}</h2>
            <Tally vote={vote} state={state} />
          </section>
        )}
      </div>
    </div>
  );
}
