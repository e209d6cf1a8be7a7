"use client";

import { CirclePlus, Radio, Smartphone } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { seatsUpTo } from "../../../../services/engine/contract.ts";
import type { ListedRoom } from "../../../../services/rooms/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { useCurrentGame, WithGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { ConfirmButton } from "../../../shared/forms/confirm.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Banner } from "../../../shared/ui/banner.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { roomAddress, spacedCode } from "../address.ts";
import { CodeBox } from "../code-box.tsx";
import { CloseRoom } from "../hosting/close-room.tsx";
import { useRooms } from "../use-room-of.ts";
import { NewRoom } from "./new-room.tsx";
import styles from "./opening.module.css";

/** What may be done to someone else's room. */
function Overrule({ room }: { room: ListedRoom }): ReactNode {
  const t = useTranslations("room.list");
  const router = useRouter();
  const rooms = `/api/clubs/${useAddress().club}/rooms`;

  async function takeOver(): Promise<void> {
    await api(`${rooms}/${room.code}/host`, { method: "POST" });
    router.push(roomAddress(room.code));
  }

  return (
    <div className={styles.overrule}>
      <ConfirmButton gentle title={t("takeOver")} verb={t("takeOver")} onConfirm={takeOver}>
        {t("takeOverHint", { name: room.host.name })}
      </ConfirmButton>
      {!room.playing && (
        <CloseRoom path={`${rooms}/${room.code}`} onClosed={() => refresh(rooms)} />
      )}
    </div>
  );
}

function RoomCard({ room }: { room: ListedRoom }): ReactNode {
  const t = useTranslations("room.list");
  const board = useWording()(useCurrentGame().boardName(room.board));
  const host = t(room.hostLeft ? "hostLeft" : "host", { name: room.host.name });
  return (
    <li>
      <Banner className={styles.room}>
        <header>
          <Link href={roomAddress(room.code)}>{room.title ?? board}</Link>
          {room.playing ? (
            <Tag tone="success" icon={Radio}>
              {t("playing")}
            </Tag>
          ) : (
            <Tag tone="info">{t("seated", { taken: room.taken, seats: room.seats })}</Tag>
          )}
        </header>
        <b>{spacedCode(room.code)}</b>
        <span className={styles.places} aria-hidden>
          {seatsUpTo(room.seats).map((place) => (
            <i key={place} data-taken={place <= room.taken || undefined} />
          ))}
        </span>
        <p>{dotted(room.title && board, host)}</p>
        {room.mayOverrule && <Overrule room={room} />}
      </Banner>
    </li>
  );
}

function RoomList(): ReactNode {
  const t = useTranslations("room.list");
  const open = (
    <Button variant="primary" icon={CirclePlus} onClick={() => setQuery({ new: 1 }, "push")}>
      {t("open")}
    </Button>
  );
  return (
    <Page title={t("title")} actions={open}>
      <Await reply={useRooms(true)}>
        {({ rooms }) =>
          rooms.length === 0 ? (
            <EmptyState icon={Smartphone} title={t("none")} hint={t("noneHint")} />
          ) : (
            <ul className={styles.rooms}>
              {rooms.map((room) => (
                <WithGame key={room.code} game={pageGame(room.game)} fallback={null}>
                  <RoomCard room={room} />
                </WithGame>
              ))}
            </ul>
          )
        }
      </Await>
    </Page>
  );
}

export function RoomsPage(): ReactNode {
  const t = useTranslations("room.list");
  const query = useQuery(["new"]);
  return (
    <Await reply={useClub()}>
      {(club) => {
        if (club.role) return query.new ? <NewRoom club={club} /> : <RoomList />;
        return (
          <Page narrow title={t("title")} subtitle={t("membersOnly")}>
            <CodeBox />
          </Page>
        );
      }}
    </Await>
  );
}
