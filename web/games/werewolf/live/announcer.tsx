import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { Wording } from "../../../../services/engine/wording.ts";
import { useRoom } from "../../../features/room/session.ts";
import type { LiveTurn } from "./knowledge.ts";
import { closingLines, newsLines, openingLines } from "./lines.ts";
import { useLiveMatch } from "./use-live-match.ts";

const paused: Wording = { zh: "对局暂停。", en: "The match is paused." };
const resumed: Wording = { zh: "对局继续。", en: "The match goes on." };

/** After a lost connection, only so many of the missed steps are read out. */
const backlog = 2;

/** Speaks when the turn changes, which is public, and so the same on every device. */
export function Announcer(): ReactNode {
  const { voice, texts, match } = useRoom();
  const { common, hearers, turn } = useLiveMatch();
  const told = useRef({ match, sights: common.sights.length, turn: null as LiveTurn | null });

  const announce = useEffectEvent((): void => {
    const before = told.current;
    told.current = { match, sights: common.sights.length, turn };
    const news = common.sights.slice(before.match === match ? before.sights : 0).slice(-backlog);
    const moved = before.turn?.n !== turn?.n;
    const wentOn = Boolean(before.turn?.pause && turn && !turn.pause);
    const [earlier, scene] = [before.turn?.scene ?? null, turn?.scene ?? null];
    voice.speak([
      ...(moved ? closingLines(earlier, scene, hearers) : []),
      ...newsLines(news, texts),
      ...(turn?.pause && !before.turn?.pause ? [paused] : []),
      ...(wentOn ? [resumed] : []),
      ...((moved || wentOn) && !turn?.pause
        ? openingLines(scene, hearers, moved ? earlier : null)
        : []),
    ]);
  });

  const moment = `${turn?.n}/${turn?.pause}`;
  useEffect(() => void (moment && announce()), [moment]);
  return null;
}
