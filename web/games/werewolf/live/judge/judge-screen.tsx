import { Quote } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { WaitScene } from "../../../../../services/games/werewolf/rules/live/wait.ts";
import { current, isNight } from "../../../../../services/games/werewolf/rules/stage.ts";
import { HideRolesButton, useHideRoles } from "../../../../features/judge/console/hide-roles.tsx";
import { ClockControls } from "../../../../features/room/hosting/controls.tsx";
import { useRoom } from "../../../../features/room/session.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { knowledgeOf } from "../knowledge.ts";
import { Layout } from "../layout.tsx";
import { closingLines, newsLines, openingLines } from "../lines.ts";
import { LiveTable } from "../live-table.tsx";
import { Panel } from "../questions/panel.tsx";
import { useStatus } from "../status.tsx";
import { useLiveMatch } from "../use-live-match.ts";
import styles from "./judge.module.css";
import { JudgeTurn } from "./judge-turn.tsx";
import { ShowCard } from "./show-card.tsx";

/** What to say to the room: the last step's news, then what is asked. */
function Script(): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const { texts } = useRoom();
  const { own, common, hearers, turn } = useLiveMatch();
  const last = own.sights.findLastIndex((facts) => facts.some(({ type }) => type === "moved-on"));
  const before = knowledgeOf(own.sights.slice(0, last)).state.stage;
  const scene = turn?.scene ?? null;
  const earlier: WaitScene | null = before.name === "call" ? { ...before, type: "call" } : null;
  const asleep = earlier && isNight(own.state);
  const lines = [
    ...(asleep ? closingLines(earlier, scene, hearers) : newsLines(common.sights.slice(-1), texts)),
    ...openingLines(scene, hearers, earlier),
  ];
  return (
    <p className={styles.script}>
      <Quote role="img" aria-label={t("console.script")} /> {lines.map(say).join(t("replay.gap"))}
    </p>
  );
}

export function JudgeScreen(): ReactNode {
  const t = useTranslations();
  const { room } = useRoom();
  const { own, common } = useLiveMatch();
  const status = useStatus();
  const [hideRoles, setHideRoles] = useHideRoles();
  const { state } = common;
  const covered =
    hideRoles && (isNight(state) || ["aftermath", "ballots"].includes(current(state).name));

  // The phone may still be in a player's sight once their card is closed.
  const tools = (
    <>
      <ShowCard onShow={() => setHideRoles(true)} />
      <HideRolesButton hideRoles={hideRoles} setHideRoles={setHideRoles} />
    </>
  );
  return (
    <Layout told={hideRoles ? common : own} tools={tools} foot={<ClockControls />}>
      {room.together && <Script />}
      {covered ? (
        <>
          <LiveTable state={state} awaited={[]} />
          <Panel words={status} notes={[t("live.judge.hidden")]} />
        </>
      ) : (
        <JudgeTurn hideRoles={hideRoles} />
      )}
    </Layout>
  );
}
