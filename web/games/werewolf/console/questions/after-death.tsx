import { Crosshair, Gavel } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { customName } from "../../../../../services/engine/typed-name.ts";
import { capitalised } from "../../../../../services/engine/wording.ts";
import { roleWith } from "../../../../../services/games/werewolf/rules/abilities.ts";
import { shooterFault } from "../../../../../services/games/werewolf/rules/death.ts";
import { living } from "../../../../../services/games/werewolf/rules/seats.ts";
import { seatList } from "../../../../../services/games/werewolf/words/seats.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Notice } from "../../../../shared/ui/notice.tsx";
import { useSession } from "../session.ts";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";

/** A player who has a gun will ask why he may not use it. */
function BarredShots({ dead }: { dead: readonly Seat[] }): ReactNode {
  const say = useWording();
  const { state } = useQuestion();
  return dead.map((seat) => {
    const why = roleWith(state, seat, "shot") && shooterFault(state, seat)?.message;
    if (!why) return null;
    const { zh, en } = seatList([seat]);
    return (
      <Notice key={seat} tone="warning">
        {say(capitalised({ zh: `${zh}：${why.zh}`, en: `${en}: ${why.en}` }))}
      </Notice>
    );
  });
}

export function Aftermath({ dead }: { dead: readonly Seat[] }): ReactNode {
  const t = useTranslations("console");
  const { hideRoles, start } = useSession();
  const { state, live, offered, answer } = useQuestion();
  const [shooter, setShooter] = useState<Seat | null>(null);
  // With the roles hidden, any of the dead might have a gun. The rules still refuse the others.
  const { seats = [], targets = [] } = hideRoles
    ? { seats: dead, targets: living(state) }
    : (offered("shoot") ?? {});

  if (shooter !== null) {
    const onTap = (target: Seat): void => answer({ type: "shoot", seat: shooter, target });
    return (
      <QuestionScreen
        question={t("death.whom", { seat: shooter })}
        pick={{ enabled: targets, onTap }}
      >
        <Button onClick={() => setShooter(null)}>{t("back")}</Button>
      </QuestionScreen>
    );
  }
  // The rules do not know what a custom role does on dying, so the judge is offered a ruling.
  const isCustom = !hideRoles && dead.some((seat) => customName(state.roles[seat] ?? "") !== null);
  const withNoShooter = isCustom ? "custom" : "noSkill";
  const question = seats.length > 0 ? "question" : withNoShooter;
  return (
    <QuestionScreen
      question={t(`death.${question}`)}
      details={!hideRoles && <BarredShots dead={dead} />}
    >
      {isCustom && live && (
        <Button icon={Gavel} onClick={() => start({ name: "out-of-turn", type: "put-out" })}>
          {t("death.takes")}
        </Button>
      )}
      {seats.map((seat) => (
        <Button key={seat} icon={Crosshair} onClick={() => setShooter(seat)}>
          {t("death.shoots", { seat })}
        </Button>
      ))}
      <Button variant="primary" onClick={() => answer({ type: "pass" })}>
        {t("death.pass")}
      </Button>
    </QuestionScreen>
  );
}

export function Badge({ heirs }: { heirs: readonly Seat[] }): ReactNode {
  const t = useTranslations("console.death");
  const { answer } = useQuestion();
  const pass = (to: Seat | null): void => answer({ type: "pass-badge", to });
  return (
    <QuestionScreen question={t("badge")} pick={{ enabled: heirs, onTap: pass }}>
      <Button onClick={() => pass(null)}>{t("tear")}</Button>
    </QuestionScreen>
  );
}
