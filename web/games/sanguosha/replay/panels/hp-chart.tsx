import { Skull } from "lucide-react";
import { useTranslations } from "next-intl";
import { type MouseEvent, type ReactNode, useMemo } from "react";
import type { PlayerState } from "../../../../../services/games/sanguosha/rules/state.ts";
import { seatName } from "../../../../../services/games/sanguosha/words/names.ts";
import { startsOf } from "../../../../features/replay/timeline/navigation.ts";
import { StepLink } from "../../../../features/replay/timeline/step-link.tsx";
import type { Cursor } from "../../../../features/replay/timeline/use-cursor.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { IdentitySeal } from "../../table/emblems.tsx";
import { type Frame, sameRound } from "../timeline/frames.ts";
import { frameNear, levelsOf, outlineOf } from "./hp.ts";
import styles from "./hp-chart.module.css";

/** In pixels. */
const fingerReach = 12;
const mostRoundLabels = 8;

function across(index: number, { known }: Cursor): string {
  return `${(100 * index) / known.length}%`;
}

/** Late rounds are short, and their numbers would run together. */
function labelledRounds(frames: readonly Frame[]): Frame[] {
  const labelled: Frame[] = [];
  for (const start of startsOf(frames, sameRound)) {
    const last = labelled.at(-1);
    const isClear = !last || start.index - last.index >= frames.length / mostRoundLabels;
    if (start.state.round > 0 && isClear) labelled.push(start);
  }
  return labelled;
}

interface LaneProps {
  cursor: Cursor<Frame>;
  player: PlayerState;
  /** The most HP that anyone has, so that all lanes have one scale. */
  top: number;
}

function Lane({ cursor, player: { seat, identity, hp, alive }, top }: LaneProps): ReactNode {
  const t = useTranslations("sanguoshaReplay.hp");
  const { known, frame, goTo } = cursor;
  const name = useWording()(seatName(frame.state, seat));
  const levels = useMemo(() => levelsOf(known, seat), [known, seat]);
  const death = levels.find((level) => !level.alive);
  const course = levels.map((level) => level.hp).join(", ");

  function follow({ currentTarget, clientX }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const perPixel = known.length / width;
    const index = frameNear(levels, (clientX - left) * perPixel, fingerReach * perPixel);
    goTo(Math.min(index, known.length - 1));
  }

  return (
    <li data-tone={identity ?? "plain"}>
      <span className={styles.who}>
        <IdentitySeal identity={identity} /> <span>{name}</span>
      </span>
      <div className={styles.plot}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the replay's own keys reach every step. */}
        <svg
          role="img"
          aria-label={t("lane", { name, course })}
          viewBox={`0 0 ${known.length} ${top}`}
          preserveAspectRatio="none"
          onClick={follow}
        >
          <path d={outlineOf(levels, known.length, top)} />
        </svg>
        <i className={styles.now} style={{ left: across(frame.index, cursor) }} />
        {death && (
          <StepLink
            cursor={cursor}
            index={death.index}
            aria-label={t("death", { name })}
            style={{ left: across(death.index, cursor) }}
          >
            <Skull />
          </StepLink>
        )}
      </div>
      <b>{alive ? hp : "–"}</b>
    </li>
  );
}

/** A lane for each seat: ten lines over five values would hide each other. */
export function HpChart({ cursor }: { cursor: Cursor<Frame> }): ReactNode {
  const t = useTranslations("sanguoshaReplay.hp");
  const { players } = cursor.frame.state;
  const top = Math.max(1, ...players.map(({ maxHp }) => maxHp));
  return (
    <ol className={styles.chart}>
      {players.map((player) => (
        <Lane key={player.seat} cursor={cursor} player={player} top={top} />
      ))}
      <li className={styles.axis}>
        <span>{t("round")}</span>
        <div className={styles.plot}>
          {labelledRounds(cursor.known).map(({ index, state }) => (
            <StepLink
              key={index}
              cursor={cursor}
              index={index}
              style={{ left: across(index, cursor) }}
            >
              {state.round}
            </StepLink>
          ))}
        </div>
      </li>
    </ol>
  );
}
