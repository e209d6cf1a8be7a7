import { Eye, EyeOff, Quote } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { current, isNight } from "../../../../../services/games/werewolf/rules/stage.ts";
import { ClockControls } from "../../../../features/room/hosting/controls.tsx";
import { useRoom } from "../../../../features/room/session.ts";
import { recall, remember } from "../../../../shared/frame/storage.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { IconButton } from "../../../../shared/ui/button.tsx";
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
  const { own, common, turn } = useLiveMatch();
  const last = own.sights.findLastIndex((facts) => facts.some(({ type }) => type === "moved-on"));
  const before = knowledgeOf(own.sights.slice(0, last)).state.stage;
  const asleep = before.name === "call" && isNight(own.state);
  const lines = [
    ...(asleep
      ? closingLines({ type: "call", role: before.role })
      : newsLines(common.sights.slice(-1), texts)),
    ...openingLines(turn?.scene ?? null, common.state),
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
  const [hideRoles, setHideRoles] = useState(() => recall("hide-roles", "tab") === "true");
  const { state } = common;
  const covered = hideRoles && (isNight(state) || current(state).name === "aftermath");

  function hide(hidden: boolean): void {
    remember("hide-roles", String(hidden), "tab");
    setHideRoles(hidden);
  }

  // The phone may still be in a player's sight once their card is closed.
  const tools = (
    <>
      <ShowCard onShow={() => hide(true)} />
      <IconButton
        icon={hideRoles ? EyeOff : Eye}
        label={t("console.hideRoles")}
        aria-pressed={hideRoles}
        onClick={() => hide(!hideRoles)}
      />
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
