import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import { identityNames, victories } from "../../../../services/games/sanguosha/words/identities.ts";
import { generalName } from "../../../../services/games/sanguosha/words/names.ts";
import { Foot, Heading, Survivors, Victory } from "../../../features/broadcast/heading.tsx";
import { SeatColumns, type SeatLook } from "../../../features/broadcast/seat-columns.tsx";
import type { OverlayProps } from "../../../features/broadcast/use-scene.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { useCurrentGame } from "../../with-game.tsx";

/** Who is who, each one's general, and who is left: all that a table with cards records. */
export function Overlay({ scene, match }: OverlayProps): ReactNode {
  const t = useTranslations();
  const say = useWording();
  const game = useCurrentGame();
  const { players, ending } = useMemo(() => {
    const seen = match.steps.flatMap(({ facts }) => facts as Fact[]);
    return seen.reduce(sanguosha.observe, sanguosha.initialState);
  }, [match.steps]);
  const left = players.filter(({ alive }) => alive).length;

  function lookOf(seat: Seat): SeatLook {
    const { identity, general, alive = true } = players[seat - 1] ?? {};
    return {
      role: identity
        ? { name: say(identityNames[identity]), emblem: game.emblemOf(identity), brush: true }
        : null,
      tone: identity ?? "plain",
      fate: alive ? null : t("cardTable.dead"),
      notes: general && <span>{say(generalName(general))}</span>,
    };
  }

  return (
    <>
      <Heading scene={scene} title={say(game.name)} subtitle={say(game.boardName(match.board))}>
        <Survivors name={t("broadcast.alive")} tone="plain" left={left} of={players.length} />
      </Heading>
      <SeatColumns match={match} lookOf={lookOf} />
      {ending && (
        <Foot>
          <Victory tone={game.sideTone(ending.winner)}>{say(victories[ending.winner])}</Victory>
        </Foot>
      )}
    </>
  );
}
