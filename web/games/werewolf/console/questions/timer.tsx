import { Pause, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { positionKey } from "../../../../../services/games/werewolf/rules/corrections.ts";
import {
  actSeconds,
  speechClock,
  speechWarning,
} from "../../../../../services/games/werewolf/rules/live/clocks.ts";
import { current, type Speeches } from "../../../../../services/games/werewolf/rules/stage.ts";
import { useLeagueClocks } from "../../../../features/judge/console/use-league-clocks.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { readStored, writeStored } from "../../../../shared/storage.ts";
import { useSession } from "../session.ts";
import styles from "./timer.module.css";
import { type Timed, useCountdown } from "./use-countdown.ts";

// In seconds.
const speechLengths = [60, 90, 120, 150, 180, 240, 300];
const usual = { speech: 120, debate: 180, speechWarning: 10, actWarning: 5 };

function LargeTimer({ children, ...timed }: Timed & { children?: ReactNode }): ReactNode {
  const t = useTranslations("console.timer");
  const { face, tone, paused, toggle } = useCountdown(timed);
  return (
    <div className={styles.timer} data-tone={tone}>
      <button type="button" onClick={toggle}>
        <span role="timer">{face}</span>
        <small>
          {paused ? <Play /> : <Pause />} {t(paused ? "resume" : "pause")}
        </small>
      </button>
      {children}
    </div>
  );
}

interface SpeechProps extends Pick<Timed, "step" | "since"> {
  speeches: Speeches;
}

function SpeechTimer({ speeches, ...start }: SpeechProps): ReactNode {
  const t = useTranslations("console.timer");
  const { match } = useAddress();
  const clocks = useLeagueClocks();
  const clock = speechClock(speeches, clocks);
  // The judge's own length lasts for one match under a league's clock, and otherwise for good.
  const memory = clocks[clock] ? `speech-length.${match}.${clock}` : "speech-length";
  const scope = clocks[clock] ? "tab" : "device";
  const [chosen, setChosen] = useState<number | null>(null);
  const seconds = chosen ?? (Number(readStored(memory, scope)) || clocks[clock] || usual.speech);
  const warning = speechWarning(speeches, clocks) ?? usual.speechWarning;
  const offered = new Set([...speechLengths, seconds, clocks[clock] ?? seconds]);

  return (
    <LargeTimer {...start} seconds={seconds} warning={warning}>
      <select
        aria-label={t("length")}
        value={seconds}
        onChange={({ target }) => {
          setChosen(Number(target.value));
          writeStored(memory, target.value, scope);
        }}
      >
        {[...offered]
          .sort((one, other) => one - other)
          .map((length) => (
            <option key={length} value={length}>
              {t("seconds", { seconds: length })}
            </option>
          ))}
      </select>
    </LargeTimer>
  );
}

/** Counts down the latest speech, or a debate, whose two speakers share one clock. */
export function Timer(): ReactNode {
  const { steps, state } = useSession().record;
  const now = current(state);
  if (now.name !== "speeches") return null;
  const isDebate = now.topic === "debate";
  const step = steps.findLast(({ command }) => command.type === (isDebate ? "declare" : "speak"));
  if (!step) return null;
  const start = { step: step.id, since: Date.parse(step.at) };
  if (!isDebate) return <SpeechTimer key={step.id} speeches={now} {...start} />;
  return (
    <LargeTimer key={step.id} seconds={usual.debate} warning={usual.speechWarning} {...start} />
  );
}

function SmallTimer(timed: Timed): ReactNode {
  const t = useTranslations("console.timer");
  const { face, tone, paused, toggle } = useCountdown(timed);
  return (
    <button type="button" className={styles.small} data-tone={tone} onClick={toggle}>
      {paused ? <Play aria-label={t("resume")} /> : <Pause aria-label={t("pause")} />}
      <span role="timer">{face}</span>
    </button>
  );
}

/** Counts down a night call or the pause for a shot, where the league has a clock for it. */
export function ActTimer(): ReactNode {
  const { state } = useSession().record;
  const { match } = useAddress();
  const seconds = actSeconds(state, useLeagueClocks());
  const step = `${match}/${positionKey(state)}/${state.deaths.length}`;
  if (!seconds) return null;
  return <SmallTimer key={step} step={step} seconds={seconds} warning={usual.actWarning} />;
}
