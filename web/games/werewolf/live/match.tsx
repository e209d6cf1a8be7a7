import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { boardName } from "../../../../services/games/werewolf/rules/presets.ts";
import screen from "../../../features/judge/screen/screen.module.css";
import { BackToSeat } from "../../../features/room/lobby/join-form.tsx";
import { RoomHeader } from "../../../features/room/play/header.tsx";
import { Notices } from "../../../features/room/play/notices.tsx";
import { useRoom } from "../../../features/room/session.ts";
import { MomentBand } from "../../../shared/art/moment.tsx";
import { useLiveMoment } from "../../../shared/art/use-moment.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Notice } from "../../../shared/ui/notice.tsx";
import { LargeTable } from "../screen/large-table.tsx";
import { screenModelOf } from "../screen/model.ts";
import { NewsPanel } from "../screen/news-panel.tsx";
import { momentOf } from "../table/moments.ts";
import { JudgeScreen } from "./judge/judge-screen.tsx";
import { Heading, Layout } from "./layout.tsx";
import { awaitedIn, LiveTable, latestArrows, useStatuses } from "./live-table.tsx";
import { Panel } from "./questions/panel.tsx";
import { SeatScreen } from "./seat/seat-screen.tsx";
import { Queue, useStatus } from "./status.tsx";
import { useLiveMatch } from "./use-live-match.ts";

/** For a television in the room where the match is played. */
function LargeScreen(): ReactNode {
  const say = useWording();
  const { room, texts } = useRoom();
  const live = useLiveMatch();
  const { sights, state } = live.common;
  const model = useMemo(() => screenModelOf({ sights, texts }), [sights, texts]);
  const statuses = useStatuses(awaitedIn(live));
  return (
    <main className={screen.screen} data-theme={model.time === "night" ? "dark" : undefined}>
      {/* By day the news panel says all that the heading would. */}
      {model.time === "night" ? (
        <Heading state={state} />
      ) : (
        <RoomHeader when={room.club.name} title={room.title ?? say(boardName(room.board))} />
      )}
      <NewsPanel model={model} names={live.names} speechStart={null} />
      <LargeTable model={model} names={live.names} statuses={statuses} />
      <div className={screen.trouble}>
        <Notices />
      </div>
    </main>
  );
}

function SpectatorScreen(): ReactNode {
  const t = useTranslations("live");
  const { room, watching } = useRoom();
  const { common } = useLiveMatch();
  const status = useStatus();
  if (watching && room.together) return <LargeScreen />;
  return (
    <Layout told={common}>
      <LiveTable state={common.state} arrows={latestArrows(common)} />
      <Panel words={status} notes={watching ? [] : [t("spectating")]}>
        <Queue />
        {!watching && <BackToSeat />}
      </Panel>
    </Layout>
  );
}

function CasterScreen(): ReactNode {
  const t = useTranslations("live.caster");
  const { room } = useRoom();
  const { own } = useLiveMatch();
  const seconds = room.casterDelay ?? 0;
  return (
    <Layout told={own}>
      <Notice>{t(own.sights.length > 0 ? "delay" : "waiting", { seconds })}</Notice>
      {own.sights.length > 0 && <LiveTable state={own.state} arrows={latestArrows(own)} />}
    </Layout>
  );
}

/** From common knowledge, so that every phone shows the same at the same time. */
function Moments(): ReactNode {
  const { room, watching } = useRoom();
  const { common, names } = useLiveMatch();
  const place = watching && room.together ? "television" : "page";
  return <MomentBand moment={useLiveMoment(common.sights, place, momentOf)} names={names} />;
}

function OwnScreen(): ReactNode {
  const { seat, connection } = useRoom();
  if (connection.credentials.as === "caster") return <CasterScreen />;
  return seat === null ? <SpectatorScreen /> : <SeatScreen seat={seat} />;
}

export function Match(): ReactNode {
  if (useRoom().judge) return <JudgeScreen />;
  return (
    <>
      <OwnScreen />
      <Moments />
    </>
  );
}
