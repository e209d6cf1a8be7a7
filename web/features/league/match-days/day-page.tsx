"use client";

import { Plus, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { dayLimits } from "../../../../services/league/limits.ts";
import { pageGame } from "../../../games/index.ts";
import { useCurrentGame, WithGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { Link } from "../../../shared/address/link.tsx";
import { setQuery, useQuery } from "../../../shared/address/query.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { mayJudge, useClub } from "../../../shared/api/use-club.ts";
import { ConfirmButton } from "../../../shared/forms/confirm.tsx";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { Page } from "../../../shared/ui/page.tsx";
import { Segmented } from "../../../shared/ui/segmented.tsx";
import { CheckIn } from "./check-in.tsx";
import { daysPath, ShownDay, useMatchDay, useShownDay } from "./day.ts";
import { DrawDialog } from "./draw-dialog.tsx";
import styles from "./match-day.module.css";
import { SittingView } from "./sitting-view.tsx";

const checkIn = "check-in";

function DeleteDay(): ReactNode {
  const t = useTranslations("matchDay.delete");
  const router = useRouter();
  const { club, day } = useShownDay();

  async function remove(): Promise<void> {
    await api(daysPath(club, day.id), { method: "DELETE" });
    router.replace(`/c/${club}/days`);
    void refresh(daysPath(club));
  }

  if (day.sittings.some(({ tables }) => tables.some(({ match }) => match))) return null;
  return (
    <div>
      <ConfirmButton
        variant="quiet"
        icon={Trash2}
        title={t("title")}
        verb={t("verb")}
        onConfirm={remove}
      >
        {t("about")}
      </ConfirmButton>
    </div>
  );
}

function Day(): ReactNode {
  const t = useTranslations("matchDay");
  const say = useWording();
  const dateOf = useDay();
  const game = useCurrentGame();
  const { club, day, organises } = useShownDay();
  const [drawing, setDrawing] = useState(false);
  const { game: asked, match } = useQuery(["game", "match"]);
  const latest = asked === checkIn ? undefined : day.sittings.at(-1);
  const sitting =
    day.sittings.find(({ number }) => String(number) === asked) ??
    day.sittings.find(({ tables }) => tables.some((table) => table.match?.id === match)) ??
    latest;
  const next = day.sittings.length + 1;

  const present = day.players.filter((player) => player.present).length;
  const tabs = [
    { value: checkIn, label: t("checkIn.tab", { present }) },
    ...day.sittings.map(({ number }) => ({
      value: String(number),
      label: t("sitting", { number }),
    })),
  ];
  const subtitle = (
    <>
      {say(game.name)}
      {day.fixture && " · "}
      {day.fixture && (
        <Link href={`/c/${club}/seasons/${day.fixture.seasonId}`}>{day.within.join(" · ")}</Link>
      )}
    </>
  );
  const draw = organises && next <= dayLimits.sittings && (
    <Button variant={sitting ? "plain" : "primary"} icon={Plus} onClick={() => setDrawing(true)}>
      {t("draw.title", { number: next })}
    </Button>
  );
  return (
    <Page title={t("titleOn", { date: dateOf(day.playedOn) })} subtitle={subtitle} actions={draw}>
      {tabs.length > 1 && (
        <div className={styles.tabs}>
          <Segmented
            label={t("parts")}
            options={tabs}
            value={String(sitting?.number ?? checkIn)}
            onChange={(tab) => setQuery({ game: tab, match: null })}
          />
        </div>
      )}
      {sitting ? <SittingView key={sitting.number} sitting={sitting} /> : <CheckIn />}
      {!sitting && organises && <DeleteDay />}
      {drawing && <DrawDialog number={next} onClose={() => setDrawing(false)} />}
    </Page>
  );
}

export function DayPage(): ReactNode {
  const { club, day: id } = useAddress();
  const [reply, change] = useMatchDay(club, id);
  const about = useClub().data;
  const { run: tap, error } = useAction(change);
  const organises = about !== undefined && mayJudge(about);
  return (
    <Await reply={reply}>
      {(day) => (
        <ShownDay value={{ club, day, organises, change, tap }}>
          <WithGame game={pageGame(day.game)}>
            <Day />
          </WithGame>
          <div className={styles.refusal}>
            <ErrorNotice error={error} />
          </div>
        </ShownDay>
      )}
    </Await>
  );
}
