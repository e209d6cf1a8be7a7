import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { mayBeDuel } from "../../../../../services/games/werewolf/rules/day/interruptions.ts";
import { findPrompt } from "../../../../../services/games/werewolf/rules/prompts.ts";
import { deathOf } from "../../../../../services/games/werewolf/rules/seats.ts";
import { current, isNight } from "../../../../../services/games/werewolf/rules/stage.ts";
import { HoldToSee } from "../../../../features/room/play/hold-to-see.tsx";
import { Layout } from "../layout.tsx";
import { Interruption } from "../questions/interruption.tsx";
import { useLiveMatch } from "../use-live-match.ts";
import { OpenTurn } from "./open-turn.tsx";
import { OwnCard } from "./own-card.tsx";
import { SecretTurn } from "./secret-turn.tsx";

/** Until something is uncovered, it is drawn from common knowledge, and so is alike for every role. */
export function SeatScreen({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations("live");
  const { own, common, promptsOf } = useLiveMatch();
  const { state } = common;
  const now = current(state);
  const alive = !deathOf(state, seat);
  const secret = isNight(state) ? alive : now.name === "aftermath" && now.seats.includes(seat);
  // Every living seat has these buttons, or a glance would find who can use them.
  const mayExplode = alive && now.name === "speeches" && now.topic !== "last-words";

  const foot = (
    <>
      <HoldToSee label={t("card.hold")}>
        <OwnCard seat={seat} known={own} />
      </HoldToSee>
      {findPrompt(promptsOf(seat), "withdraw") && <Interruption type="withdraw" seat={seat} />}
      {alive && mayBeDuel(state) && <Interruption type="duel" seat={seat} />}
      {mayExplode && <Interruption type="explode" seat={seat} />}
    </>
  );
  return (
    <Layout told={common} foot={foot}>
      {secret ? <SecretTurn seat={seat} /> : <OpenTurn seat={seat} />}
    </Layout>
  );
}
