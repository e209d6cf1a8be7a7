import { Smartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAddress } from "../../../shared/address/address.ts";
import { ButtonLink } from "../../../shared/ui/button.tsx";
import { useRoomOf } from "../../room/use-room-of.ts";
import { useJudge } from "./judge.ts";

/** For a match that is played on phones, whose clock does not wait for the console. */
export function BackToRoom(): ReactNode {
  const t = useTranslations("console.live");
  const room = useRoomOf(useAddress().match);
  const { live } = useJudge().record;
  if (!room) return null;
  return (
    <ButtonLink icon={Smartphone} href={room.address}>
      {t(live?.pause || !live?.settings.timed ? "back" : "backRunning")}
    </ButtonLink>
  );
}
