"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { pageGame } from "../../games/index.ts";
import { WithGamePart } from "../../games/with-game.tsx";
import { rememberPlayed } from "../../shared/address/played-matches.ts";
import { useQuery } from "../../shared/address/query.ts";
import { Page, TabTitle } from "../../shared/ui/page.tsx";
import { useWakeLock } from "../../shared/ui/use-wake-lock.ts";
import { Site } from "../frame/frame.tsx";
import { parseCode, spacedCode } from "./address.ts";
import { CodeBox } from "./code-box.tsx";
import { useEntry } from "./connection/use-entry.ts";
import { Lobby } from "./lobby/lobby.tsx";
import { NotInRoom } from "./not-in-room.tsx";
import { useVoice } from "./play/use-voice.ts";
import { RoomPortraits } from "./room-portraits.tsx";
import { RoomContext, type RoomSession } from "./session.ts";

interface Props {
  code: string;
  as: "spectator" | "caster" | null;
}

/** The lobby between matches, and the game's own screen during one. */
function Room({ code, as }: Props): ReactNode {
  const t = useTranslations("room");
  const { connection, snapshot, switching, unseated, setKey } = useEntry(code, as);
  const voice = useVoice();
  const { roomMessage, socketState } = snapshot;
  const [sawPlay, setSawPlay] = useState(false);
  if (!sawPlay && roomMessage?.room.match?.status === "live") setSawPlay(true);
  useWakeLock();

  const { as: viewpoint, key } = connection.credentials;
  useEffect(() => {
    if (viewpoint !== "seat" || !key || !roomMessage?.room.match) return;
    const { match, club } = roomMessage.room;
    rememberPlayed({ match: match.id, club: club.slug, code, key });
  }, [viewpoint, key, code, roomMessage]);

  if (
    !roomMessage ||
    switching ||
    socketState === "connecting" ||
    socketState === "gone" ||
    socketState === "shut-out"
  ) {
    return (
      <NotInRoom snapshot={snapshot} credentials={connection.credentials} switching={switching} />
    );
  }
  const { room, you } = roomMessage;
  const game = pageGame(room.game);
  const session: Omit<RoomSession, "game"> = {
    ...snapshot,
    connection,
    room,
    seat: you.seat,
    host: you.host && as === null,
    judge: connection.credentials.as === "judge",
    watching: as !== null,
    unseated,
    hostPath: `/api/clubs/${room.club.slug}/rooms/${code}`,
    guestPath: `/api/rooms/${code}`,
    voice,
    setKey,
  };
  // A caster is behind the table, and is still watching when the others have finished.
  const playing = room.match?.status === "live" || as === "caster";
  const waiting = <NotInRoom snapshot={snapshot} credentials={connection.credentials} switching />;
  return (
    <WithGamePart game={game} part={game.room} fallback={waiting}>
      {(live) => (
        <RoomContext value={{ ...session, game: live }}>
          {/* The same for every seat at every moment: a tab's name can be read from afar. */}
          <TabTitle title={t("title", { code: spacedCode(code) })} />
          <RoomPortraits>
            {playing ? <live.Match key={snapshot.match} /> : <Lobby sawPlay={sawPlay} />}
          </RoomPortraits>
          {live.Announcer && <live.Announcer />}
        </RoomContext>
      )}
    </WithGamePart>
  );
}

export function RoomPage(): ReactNode {
  const t = useTranslations("room");
  const query = useQuery(["code", "as"]);
  const code = parseCode(query.code);
  const as = query.as === "spectator" || query.as === "caster" ? query.as : null;
  if (code) return <Room key={`${code}/${as}`} code={code} as={as} />;
  return (
    <Site>
      <Page narrow title={t("enter.title")}>
        <CodeBox />
      </Page>
    </Site>
  );
}
