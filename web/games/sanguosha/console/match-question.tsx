import { CirclePlus, Gavel, ScrollText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { victories } from "../../../../services/games/sanguosha/words/identities.ts";
import { BackToDay } from "../../../features/league/match-days/back-to-day.tsx";
import { PointsButton } from "../../../features/league/points/points-button.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { DeathList } from "./death-list.tsx";
import { CastQuestion } from "./questions/cast-question.tsx";
import { castingOf, takenBack, useCasting } from "./questions/casting.ts";
import { DeathQuestion } from "./questions/death-question.tsx";
import { Question, Seats, type WayBack } from "./questions/question.tsx";
import { useSession } from "./session.ts";

/** What the match itself asks next. */
export function MatchQuestion(): ReactNode {
  const t = useTranslations("sanguoshaConsole");
  const say = useWording();
  const { club, match } = useAddress();
  const { record, snapshot, enter, open } = useSession();
  const [casting, setCasting] = useCasting();
  const { state, steps, undos, promptId } = record;
  const undone = steps.find(({ id }) => id === undos.at(-1)?.event)?.command.type;

  function undo(): void {
    // One tap back is the last general, and not all the identities and generals with it.
    if (undone === "cast") setCasting(takenBack(castingOf(state)));
    enter({ type: "undo" });
  }

  // Of a match played on phones, only the judge's own call can be taken back here.
  const mayUndo = state.physical ? undos.length > 0 : undone === "call-result";
  const back: WayBack = { name: "undo", run: mayUndo ? undo : undefined };

  if (state.ending) {
    // The replay has only what the server has.
    const onward = snapshot.localLog.unsent.length === 0 && (
      <>
        <PointsButton />
        <ButtonLink icon={ScrollText} href={`/c/${club}/matches/${match}`}>
          {t("replay")}
        </ButtonLink>
        <BackToDay>
          <ButtonLink
            variant="primary"
            icon={CirclePlus}
            href={`/c/${club}/new?game=${sanguosha.id}`}
          >
            {t("next")}
          </ButtonLink>
        </BackToDay>
      </>
    );
    const result = say(victories[state.ending.winner]);
    return (
      <Question question={result} back={back} above={<DeathList />} actions={onward}>
        <Seats state={state} />
      </Question>
    );
  }

  const call = (
    <Button icon={Gavel} onClick={() => open({ name: "call" })}>
      {t("call.title")}
    </Button>
  );
  if (!state.physical) {
    return (
      <Question question={t("onPhones")} back={back} actions={state.asking && call}>
        <Seats state={state} />
      </Question>
    );
  }
  if (!state.players[0]?.general) return <CastQuestion casting={casting} onChange={setCasting} />;
  return (
    <DeathQuestion
      key={promptId}
      state={state}
      back={back}
      above={<DeathList />}
      actions={call}
      onAnswer={enter}
    />
  );
}
