import { Bomb, Mic } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Speeches as SpeechesStage } from "../../../services/games/werewolf/stage.ts";
import { living } from "../../../services/games/werewolf/table.ts";
import { Button } from "../../ui/button.tsx";
import { useSession } from "../session.ts";
import type { Aim } from "./aims.ts";
import { ClaimButtons, ClaimTarget } from "./claims.tsx";
import { useDesk } from "./desk.tsx";
import { Order } from "./order.tsx";
import { Screen, Tools } from "./screen.tsx";
import { Timer } from "./timer.tsx";

const interruptions = ["withdraw", "explode"] as const;
type Interruption = (typeof interruptions)[number];

function Interrupt({ type, onLeave }: { type: Interruption; onLeave: () => void }): ReactNode {
  const t = useTranslations("console");
  const { hideRoles } = useSession();
  const { state, offered, answer } = useDesk();
  // Lighting up only those who can explode would show the wolves.
  const enabled = hideRoles && type === "explode" ? living(state) : (offered(type)?.seats ?? []);
  return (
    <Screen
      question={t(`speeches.who.${type}`)}
      pick={{ enabled, onTap: (seat) => answer({ type, seat }) }}
    >
      <Button onClick={onLeave}>{t("back")}</Button>
    </Screen>
  );
}

export function Speeches({ speeches }: { speeches: SpeechesStage }): ReactNode {
  const t = useTranslations("console.speeches");
  const { offered, answer, previous, live } = useDesk();
  const [interruption, setInterruption] = useState(() => {
    return live ? undefined : interruptions.find((type) => type === previous?.type);
  });
  const [aim, setAim] = useState<Aim | null>(null);
  const speaker = speeches.spoken.at(-1);
  if (interruption) {
    return <Interrupt type={interruption} onLeave={() => setInterruption(undefined)} />;
  }
  if (aim && speaker) return <ClaimTarget seat={speaker} aim={aim} onLeave={() => setAim(null)} />;

  const { next = null, seats = [] } = offered("speak") ?? {};
  const orders = speaker ? undefined : offered("order")?.orders;
  const close = (): void => answer({ type: "close-speeches" });
  const tools = (
    <>
      {speaker && <ClaimButtons seat={speaker} onAim={setAim} />}
      <Tools>
        {interruptions.filter(offered).map((type) => (
          <Button
            key={type}
            icon={type === "explode" ? Bomb : undefined}
            onClick={() => setInterruption(type)}
          >
            {t(type)}
          </Button>
        ))}
        {(next || orders) && <Button onClick={close}>{t("close")}</Button>}
      </Tools>
    </>
  );
  if (orders) return <Order orders={orders} tools={tools} />;

  return (
    <Screen
      question={speaker ? t("speaking", { seat: speaker }) : t(next ? "ready" : "noSpeakers")}
      pick={{ enabled: seats, onTap: (seat) => answer({ type: "speak", seat }) }}
      centre={live && speaker && <Timer />}
      tools={tools}
    >
      {next ? (
        <Button variant="primary" icon={Mic} onClick={() => answer({ type: "speak", seat: next })}>
          {t("next", { seat: next })}
        </Button>
      ) : (
        <Button variant="primary" onClick={close}>
          {t("close")}
        </Button>
      )}
    </Screen>
  );
}
