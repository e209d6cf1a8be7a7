import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { phaseNames } from "../../../../services/games/sanguosha/words/names.ts";
import { seatName } from "../../../../services/games/sanguosha/words/seat-name.ts";
import { ClockControls } from "../../../features/room/hosting/controls.tsx";
import { BackToSeat } from "../../../features/room/lobby/door.tsx";
import { RoomHeader } from "../../../features/room/play/header.tsx";
import { Notices } from "../../../features/room/play/notices.tsx";
import { useRoom } from "../../../features/room/session.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Notice } from "../../../shared/ui/notice.tsx";
import { Dock } from "./dock.tsx";
import { Generals } from "./generals.tsx";
import { JudgeBar } from "./judge-bar.tsx";
import { LiveTable } from "./live-table.tsx";
import { Log } from "./log.tsx";
import styles from "./match.module.css";
import { type Sitting, SittingContext } from "./sitting.ts";
import { useDraft } from "./use-draft.ts";
import { useHabits } from "./use-habits.ts";
import { type Play, usePlay } from "./use-play.ts";

function Heading({ play: { state } }: { play: Play }): ReactNode {
  const t = useTranslations("cardPlay");
  const say = useWording();
  const { room, game } = useRoom();
  if (state.round === 0) {
    return <RoomHeader when={say(game.boardName(room.board))} title={t("choosingGenerals")} />;
  }
  const when = `${t("round", { round: state.round })} · ${say(phaseNames[state.phase])}`;
  return <RoomHeader when={when} title={t("turnOf", { who: say(seatName(state, state.turn)) })} />;
}

/** One screen for a seat, a spectator, the judge and a caster: they differ in what they are sent. */
export function Match(): ReactNode {
  const t = useTranslations("live.caster");
  const { seat, judge, watching, link, room, turn } = useRoom();
  const play = usePlay();
  const [acting, setActing] = useState<Seat | null>(null);
  // The judge is shown first to those who have no phone.
  const asked =
    play.prompts.find((prompt) => prompt.seat === (seat ?? acting)) ??
    play.prompts.find((prompt) => room.seats[prompt.seat - 1]?.holder === "judge");
  const habits = useHabits(play, asked ?? null);
  const { prompt } = habits;
  const sitting: Sitting = {
    question: String(turn?.n),
    seat,
    judge,
    seesAll: judge || link.pass.as === "caster",
    answer: (by, command) => void link.answer(by, command),
  };
  const [draft, setDraft] = useDraft(sitting.question, prompt);
  const drafting = { draft, onChange: setDraft };
  const dealt = play.state.players.length > 0;
  return (
    <SittingContext value={sitting}>
      <div className={styles.match}>
        <Heading play={play} />
        <main className={styles.main}>
          <Notices />
          {link.pass.as === "caster" && (
            <Notice>{t(dealt ? "delay" : "waiting", { seconds: room.casterDelay ?? 0 })}</Notice>
          )}
          {seat === null && !judge && !watching && <BackToSeat />}
          {prompt?.question.about === "general" && <Generals prompt={prompt} {...drafting} />}
          {dealt && <LiveTable play={play} prompt={prompt} {...drafting} />}
          {judge && <ClockControls />}
        </main>
        <Log facts={play.facts} state={play.state} />
        <Dock play={play} seat={seat ?? prompt?.seat ?? null} habits={habits} {...drafting}>
          <JudgeBar play={play} acting={prompt?.seat ?? null} onChange={setActing} />
        </Dock>
      </div>
    </SittingContext>
  );
}
