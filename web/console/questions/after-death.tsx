import { Crosshair } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../services/games/contract.ts";
import { living } from "../../../services/games/werewolf/table.ts";
import { Button } from "../../ui/button.tsx";
import { useSession } from "../session.ts";
import { useDesk } from "./desk.tsx";
import { Screen } from "./screen.tsx";

export function Aftermath({ dead }: { dead: readonly Seat[] }): ReactNode {
  const t = useTranslations("console");
  const { hideRoles } = useSession();
  const { state, offered, answer } = useDesk();
  const [shooter, setShooter] = useState<Seat | null>(null);
  // With the roles hidden, any of the dead might have a gun. The rules still refuse the others.
  const { seats = [], targets = [] } = hideRoles
    ? { seats: dead, targets: living(state) }
    : (offered("shoot") ?? {});

  if (shooter !== null) {
    const onTap = (target: Seat): void => answer({ type: "shoot", seat: shooter, target });
    return (
      <Screen question={t("death.whom", { seat: shooter })} pick={{ enabled: targets, onTap }}>
        <Button onClick={() => setShooter(null)}>{t("back")}</Button>
      </Screen>
    );
  }
  return (
    <Screen question={t(seats.length > 0 ? "death.question" : "death.noSkill")}>
      {seats.map((seat) => (
        <Button key={seat} icon={Crosshair} onClick={() => setShooter(seat)}>
          {t("death.shoots", { seat })}
        </Button>
      ))}
      <Button variant="primary" onClick={() => answer({ type: "pass" })}>
        {t("death.pass")}
      </Button>
    </Screen>
  );
}

export function Badge({ heirs }: { heirs: readonly Seat[] }): ReactNode {
  const t = useTranslations("console.death");
  const { answer } = useDesk();
  const pass = (to: Seat | null): void => answer({ type: "pass-badge", to });
  return (
    <Screen question={t("badge")} pick={{ enabled: heirs, onTap: pass }}>
      <Button onClick={() => pass(null)}>{t("tear")}</Button>
    </Screen>
  );
}
