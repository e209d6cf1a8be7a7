import { Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Ending } from "../../../../../services/games/werewolf/rules/state.ts";
import { victories } from "../../../../../services/games/werewolf/words/names.ts";
import { BackToDay } from "../../../../features/league/match-days/back-to-day.tsx";
import { PointsButton } from "../../../../features/league/points/points-button.tsx";
import { useAddress } from "../../../../shared/address/address.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button, ButtonLink } from "../../../../shared/ui/button.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { useSession } from "../session.ts";
import { QuestionScreen, Tools } from "./question-screen.tsx";

export function Over({ ending }: { ending: Ending }): ReactNode {
  const t = useTranslations("console");
  const kindName = useTranslations("matches.kinds");
  const say = useWording();
  const { club, match } = useAddress();
  const { record, offline, open } = useSession();
  const trophy = <Trophy role="img" aria-label={t("over.won")} />;
  return (
    <QuestionScreen
      question={say(victories[ending.winner])}
      marks={Object.fromEntries(ending.winners.map((seat) => [seat, trophy]))}
      tools={
        <>
          {offline && <Notice tone="warning">{t("over.stay")}</Notice>}
          <Tools>
            <Button onClick={() => open({ name: "steps" })}>{t("menu.steps")}</Button>
            <Button onClick={() => open({ name: "details" })}>{kindName(record.kind)}</Button>
            {!offline && <PointsButton />}
          </Tools>
        </>
      }
    >
      <BackToDay>
        <ButtonLink href={`/c/${club}/new`}>{t("over.again")}</ButtonLink>
      </BackToDay>
      <ButtonLink variant="primary" href={`/c/${club}/matches/${match}`}>
        {t("over.replay")}
      </ButtonLink>
    </QuestionScreen>
  );
}
