"use client";

import { ChartColumn, Gavel, History, LogIn } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import type { ClubSummary } from "../../../../services/clubs/replies.ts";
import { useQuery } from "../../../shared/address/query.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { Credits } from "../../../shared/art/credits.tsx";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import { CodeBox } from "../../room/code-box.tsx";
import styles from "./home.module.css";
import { ClubList, MyClubs } from "./my-clubs.tsx";

const features = [
  { name: "record", icon: Gavel },
  { name: "replay", icon: History },
  { name: "count", icon: ChartColumn },
] as const;

/** Someone with one club goes straight to it, unless the address asks for `all`. */
export function Home(): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const me = useMe();
  const { all } = useQuery(["all"]);
  const only = !all && me.data?.clubs.length === 1 ? me.data.clubs[0]?.slug : undefined;

  useEffect(() => {
    if (only) router.replace(`/c/${only}`);
  }, [only, router]);

  if (only) return <Loading />;
  return (
    <Await reply={me}>
      {({ account, clubs }) => (
        <Page narrow title={t("frame.name")} subtitle={t("home.tagline")}>
          <CodeBox />
          {account ? <MyClubs clubs={clubs} /> : <Welcome />}
          <PublicClubs except={clubs} />
          <Credits />
        </Page>
      )}
    </Await>
  );
}

function Welcome(): ReactNode {
  const t = useTranslations();
  return (
    <Card>
      <ul className={styles.features}>
        {features.map(({ name, icon: Icon }) => (
          <li key={name}>
            <Icon /> {t(`home.features.${name}`)}
          </li>
        ))}
      </ul>
      <ButtonLink variant="primary" icon={LogIn} href="/sign-in">
        {t("frame.signIn")}
      </ButtonLink>
      <p className={styles.note}>{t("account.signIn.noAccountHint")}</p>
      <p className={styles.note}>{t("account.signIn.justInstalled")}</p>
    </Card>
  );
}

function PublicClubs({ except }: { except: readonly ClubSummary[] }): ReactNode {
  const t = useTranslations("home");
  const { data, error } = useApi<{ clubs: ClubSummary[] }>("/api/clubs");
  if (!data) return <ErrorNotice error={error} />;
  const clubs = data.clubs.filter((club) => !except.some(({ slug }) => slug === club.slug));
  if (clubs.length === 0)
    return except.length > 0 && <p className={styles.note}>{t("noPublic")}</p>;
  return (
    <Card title={t("public")}>
      <ClubList clubs={clubs} />
    </Card>
  );
}
