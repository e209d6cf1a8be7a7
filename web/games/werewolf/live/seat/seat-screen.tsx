import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { active } from "../../../../../services/games/werewolf/rules/seats.ts";
import { current, isNight } from "../../../../../services/games/werewolf/rules/stage.ts";
import { HoldToSee } from "../../../../features/room/play/hold-to-see.tsx";
import { Layout } from "../layout.tsx";
import { Interruptions } from "../questions/interruptions.tsx";
import { useLiveMatch } from "../use-live-match.ts";
import { OpenTurn } from "./open-turn.tsx";
import { OwnCard } from "./own-card.tsx";
import { SecretTurn } from "./secret-turn.tsx";

/** Until something is uncovered, it is drawn from common knowledge, and so is alike for every role. */
export function SeatScreen({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations("live");
  const { own, common } = useLiveMatch();
  const { state } = common;
  const now = current(state);
  const isLeaving = now.name === "aftermath" && now.seats.includes(seat);
  const secret = isNight(state)
    ? active(state).includes(seat)
    : isLeaving && !state.disqualified.includes(seat);

  const foot = (
    <>
      <HoldToSee label={t("card.hold")}>
        <OwnCard seat={seat} known={own} />
      </HoldToSee>
      <Interruptions alike seat={seat} />
    </>
  );
  return (
    <Layout told={common} foot={foot}>
      {secret ? <SecretTurn seat={seat} /> : <OpenTurn seat={seat} />}
    </Layout>
  );
}
