"use client";

import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClubView, Member } from "../../../../services/clubs/replies.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { buttonClass } from "../../../shared/ui/button.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import { Claims } from "./claims.tsx";
import { ClubDetails } from "./club-details.tsx";
import { Invitations } from "./invitations.tsx";
import { Members } from "./members.tsx";
import { Membership } from "./membership.tsx";
import { Publishing } from "./publishing.tsx";
import { gamesWithLeagues, RegulationsCard, RegulationsPage } from "./regulations.tsx";
import styles from "./settings.module.css";
import { Tokens } from "./tokens.tsx";

export function Settings(): ReactNode {
  const club = useClub();
  const members = useApi<{ members: Member[] }>(`/api/clubs/${useAddress().club}/members`);
  const { regulations } = useQuery(["regulations"]);
  const game = gamesWithLeagues.find(({ id }) => id === regulations);
  if (game) return <RegulationsPage game={game} />;
  return (
    <Await reply={club}>
      {(view) => (
        <Await reply={members}>{(list) => <Cards club={view} members={list.members} />}</Await>
      )}
    </Await>
  );
}

function Cards({ club, members }: { club: ClubView; members: Member[] }): ReactNode {
  const path = `/api/clubs/${useAddress().club}`;
  const t = useTranslations("settings");
  const myId = useMe().data?.account?.id;
  const me = members.find((member) => member.id === myId);
  const owns = club.role === "owner";
  return (
    <Page title={t("title")}>
      <div className={styles.columns}>
        <div className={styles.column}>
          {owns && <Claims path={path} />}
          {owns && <Invitations path={path} />}
          <Members path={path} members={members} me={me} />
        </div>
        <div className={styles.column}>
          {owns && <ClubDetails path={path} club={club} />}
          <RegulationsCard />
          {owns && <Publishing />}
          {me && <Membership path={path} me={me} />}
          <Tokens path={path} />
          {owns && <Backup path={path} />}
        </div>
      </div>
    </Page>
  );
}

function Backup({ path }: { path: string }): ReactNode {
  const t = useTranslations("settings.backup");
  return (
    <Card title={t("title")}>
      <div className={styles.choice}>
        <p className={styles.note}>{t("hint")}</p>
        <a className={buttonClass()} href={`${path}/backup`} download>
          <Download /> {t("download")}
        </a>
      </div>
    </Card>
  );
}
