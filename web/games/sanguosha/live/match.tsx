import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { boardName } from "../../../../services/games/sanguosha/rules/board.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import { phaseNames, seatName } from "../../../../services/games/sanguosha/words/names.ts";
import { ClockControls } from "../../../features/room/hosting/controls.tsx";
import { BackToSeat } from "../../../features/room/lobby/join-form.tsx";
import { RoomHeader } from "../../../features/room/play/header.tsx";
import { Notices } from "../../../features/room/play/notices.tsx";
import { useRoom } from "../../../features/room/session.ts";
import { MomentBand } from "../../../shared/art/moment.tsx";
import { useLiveMoment } from "../../../shared/art/use-moment.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Notice } from "../../../shared/ui/notice.tsx";
import { momentOf } from "../table/moments.ts";
import { useAnswerDraft } from "./answer-draft.ts";
import { Dock, JudgeBar } from "./dock.tsx";
import { Generals } from "./generals.tsx";
import { LiveTable } from "./live-table.tsx";
import { Log } from "./log.tsx";
import styles from "./match.module.css";
import { type Responder, ResponderContext } from "./responder.ts";
import { useAutoAnswers } from "./use-auto-answers.ts";
import { type LiveMatch, useLiveMatch } from "./use-live-match.ts";

function Heading({ live: { state } }: { live: LiveMatch }): ReactNode {
  const t = useTranslations("cardPlay");
  const say = useWording();
  const { room } = useRoom();
  if (state.round === 0) {
    return <RoomHeader when={say(boardName(room.board))} title={t("choosingGenerals")} />;
  }
  const when = `${t("round", { round: state.round })} · ${say(phaseNames[state.phase])}`;
  return <RoomHeader when={when} title={t("turnOf", { who: say(seatName(state, state.turn)) })} />;
}

/** One screen for a seat, a spectator, the judge and a caster: they differ in what they are sent. */
export function Match(): ReactNode {
  const t = useTranslations("live.caster");
  const { seat, judge, watching, connection, room, turn, sights } = useRoom();
  const live = useLiveMatch();
  const moment = useLiveMoment(sights as readonly (readonly Fact[])[], "page", momentOf);
  const [acting, setActing] = useState<Seat | null>(null);
  // The judge is shown first to those who have no phone.
  const asked =
    live.prompts.find((prompt) => prompt.seat === (seat ?? acting)) ??
    live.prompts.find((prompt) => room.seats[prompt.seat - 1]?.holder === "judge");
  const auto = useAutoAnswers(live, asked ?? null);
  const { prompt } = auto;
  const responder: Responder = {
    question: String(turn?.n),
    seat,
    judge,
    seesAll: judge || connection.credentials.as === "caster",
    answer: (by, command) => void connection.answer(by, command),
  };
  const [draft, setDraft] = useAnswerDraft(responder.question, prompt);
  const drafting = { draft, onChange: setDraft };
  const dealt = live.state.players.length > 0;
  return (
    <ResponderContext value={responder}>
      <div className={styles.match}>
        <Heading live={live} />
        <main className={styles.main}>
          <Notices />
          {connection.credentials.as === "caster" && (
            <Notice>{t(dealt ? "delay" : "waiting", { seconds: room.casterDelay ?? 0 })}</Notice>
          )}
          {seat === null && !judge && !watching && <BackToSeat />}
          {prompt?.question.about === "general" && <Generals prompt={prompt} {...drafting} />}
          {dealt && <LiveTable live={live} prompt={prompt} {...drafting} />}
          {judge && <ClockControls />}
        </main>
        <Log facts={live.facts} state={live.state} />
        <Dock live={live} seat={seat ?? prompt?.seat ?? null} auto={auto} {...drafting}>
          <JudgeBar live={live} acting={prompt?.seat ?? null} onChange={setActing} />
        </Dock>
        <MomentBand moment={moment} names={live.names} />
      </div>
    </ResponderContext>
  );
}
