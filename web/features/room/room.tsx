import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { pageGame } from "../../games/index.ts";
import { WithGamePart } from "../../games/with-game.tsx";
import { TabTitle } from "../../shared/ui/page.tsx";
import { useWakeLock } from "../../shared/ui/use-wake-lock.ts";
import { spacedCode } from "./address.ts";
import { Lobby } from "./lobby/lobby.tsx";
import { Outside } from "./outside.tsx";
import { useVoice } from "./play/use-voice.ts";
import { rememberPlayed } from "./played.ts";
import { RoomContext, type RoomSession } from "./session.ts";
import { useEntry } from "./use-entry.ts";

interface Props {
  code: string;
  as: "spectator" | "caster" | null;
}

/** The lobby between matches, and the game's own screen during one. */
export function Room({ code, as }: Props): ReactNode {
  const t = useTranslations("room");
  const { link, snapshot, switching, unseated, setKey } = useEntry(code, as);
  const voice = useVoice();
  const { about, line } = snapshot;
  useWakeLock();

  const { as: viewpoint, key } = link.pass;
  useEffect(() => {
    if (viewpoint !== "seat" || !key || !about?.room.match) return;
    const { match, club } = about.room;
    rememberPlayed({ match: match.id, club: club.slug, code, key });
  }, [viewpoint, key, code, about]);

  if (!about || switching || line === "connecting" || line === "gone" || line === "shut-out") {
    return <Outside snapshot={snapshot} pass={link.pass} switching={switching} />;
  }
  const { room, you } = about;
  const game = pageGame(room.game);
  const session: Omit<RoomSession, "game"> = {
    ...snapshot,
    link,
    room,
    seat: you.seat,
    host: you.host && as === null,
    judge: link.pass.as === "judge",
    watching: as !== null,
    unseated,
    hostPath: `/api/clubs/${room.club.slug}/rooms/${code}`,
    doorPath: `/api/rooms/${code}`,
    voice,
    setKey,
  };
  // A caster is behind the table, and is still watching when the others have finished.
  const playing = room.match?.status === "live" || as === "caster";
  const waiting = <Outside snapshot={snapshot} pass={link.pass} switching />;
  return (
    <WithGamePart game={game} part={game.room} fallback={waiting}>
      {(live) => (
        <RoomContext value={{ ...session, game: live }}>
          {/* The same for every seat at every moment: a tab's name can be read from afar. */}
          <TabTitle title={t("title", { code: spacedCode(code) })} />
          {playing ? <live.Match key={snapshot.match} /> : <Lobby />}
          {live.Announcer && <live.Announcer />}
        </RoomContext>
      )}
    </WithGamePart>
  );
}
