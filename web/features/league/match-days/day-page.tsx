"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { pageGame } from "../../../games/index.ts";
import { WithGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { Await } from "../../../shared/ui/failure.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { CheckIn } from "./check-in.tsx";
import { ShownDay, useDayEvening, useMatchDay, useShownDay } from "./day.ts";
import { DayBanner } from "./day-banner.tsx";
import styles from "./day-page.module.css";
import { EveningView } from "./evening/evening-view.tsx";
import { LineUps, shownLineUps } from "./line-ups/line-ups.tsx";
import { NextStep, pendingAt } from "./next-step.tsx";
import { SittingView } from "./sitting-view.tsx";

function Day({ refusal }: { refusal: ReactNode }): ReactNode {
  const t = useTranslations("matchDay");
  const { day, evening, organises } = useShownDay();
  const { game: asked, match } = useQuery(["game", "match"]);
  const hasEvening = Boolean(evening?.matches.length);
  const hasLineUps = shownLineUps(day).length > 0;
  const pending = pendingAt(day);
  const isSettled = Boolean(evening?.players.length) && pending.length === 0;

  const present = day.players.filter((player) => player.present).length;
  const tabs = [
    hasEvening ? { value: "evening", label: t("evening.tab") } : [],
    day.sittings.map(({ number }) => ({ value: String(number), label: t("sitting", { number }) })),
    { value: "check-in", label: t("checkIn.tab", { present }) },
    hasLineUps ? { value: "line-ups", label: t("lineUps.tab") } : [],
  ].flat();
  const likeliest = [
    day.sittings.find(({ tables }) => tables.some((table) => table.match?.id === match))?.number,
    asked,
    isSettled && "evening",
    day.sittings.at(-1)?.number,
    !organises && "line-ups",
  ];
  const tab =
    likeliest.map(String).find((name) => tabs.some(({ value }) => value === name)) ?? "check-in";
  const sitting = day.sittings.find(({ number }) => String(number) === tab);

  return (
    <div className={styles.page}>
      <DayBanner withPodium={isSettled} />
      {tabs.length > 1 && (
        <div className={styles.tabs}>
          <Segmented
            label={t("parts")}
            options={tabs}
            value={tab}
            onChange={(game) => setQuery({ game, match: null })}
          />
        </div>
      )}
      {sitting && <SittingView key={sitting.number} sitting={sitting} />}
      {tab === "evening" && evening && <EveningView evening={evening} />}
      {tab === "check-in" && <CheckIn />}
      {tab === "line-ups" && <LineUps />}
      <div className={styles.foot}>
        {refusal}
        {organises && <NextStep shown={sitting?.number} />}
      </div>
    </div>
  );
}

export function DayPage(): ReactNode {
  const { club, day: id } = useAddress();
  const [reply, change] = useMatchDay(club, id);
  const evening = useDayEvening(club, reply.data);
  const about = useClub().data;
  const { run: tap, error } = useAction(change);
  const organises = about !== undefined && mayJudge(about);
  return (
    <Await reply={reply}>
      {(day) => (
        <ShownDay value={{ club, day, evening: evening.data, organises, change, tap }}>
          <WithGame game={pageGame(day.game)}>
            <Day refusal={<ErrorNotice error={error ?? evening.error} />} />
          </WithGame>
        </ShownDay>
      )}
    </Await>
  );
}
