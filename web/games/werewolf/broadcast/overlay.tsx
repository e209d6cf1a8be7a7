import { Mic, Star } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { builtInRole } from "../../../../services/games/werewolf/roles/index.ts";
import { groups } from "../../../../services/games/werewolf/roles/role.ts";
import { evolve } from "../../../../services/games/werewolf/rules/evolve.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { allSeats, groupAt, living } from "../../../../services/games/werewolf/rules/seats.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import { initialState, type State } from "../../../../services/games/werewolf/rules/state.ts";
import {
  causeNames,
  groupNames,
  victories,
} from "../../../../services/games/werewolf/words/names.ts";
import { dayOrNightName, stageName } from "../../../../services/games/werewolf/words/stages.ts";
import { Foot, Heading, Survivors, Victory } from "../../../features/broadcast/heading.tsx";
import { SeatColumns, type SeatLook } from "../../../features/broadcast/seat-columns.tsx";
import type { OverlayProps } from "../../../features/broadcast/use-scene.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { clockOf } from "../../../shared/ui/clock.ts";
import { emblemOf } from "../emblem.ts";
import { groupTones, speakerOf, viewSeat } from "../table/seat-display.ts";
import { knowsEveryCard } from "../table/seat-tags.ts";
import { Ballots, NightActs } from "./panels.tsx";
import { SeatNotes } from "./seat-notes.tsx";

function Score({ state }: { state: State }): ReactNode {
  const t = useTranslations("broadcast");
  const say = useWording();
  const alive = living(state);
  if (!knowsEveryCard(state)) {
    return <Survivors name={t("alive")} tone="plain" left={alive.length} of={state.seats} />;
  }
  return groups.map((group) => {
    const seats = allSeats(state).filter((seat) => groupAt(state, seat) === group);
    const count = { left: seats.filter((seat) => alive.includes(seat)).length, of: seats.length };
    const look = { name: say(groupNames[group]), tone: groupTones[group] };
    return seats.length > 0 && <Survivors key={group} {...look} {...count} />;
  });
}

export function Overlay({ scene, match, at }: OverlayProps): ReactNode {
  const t = useTranslations("table");
  const say = useWording();
  const state = useMemo(() => {
    return match.steps.flatMap(({ facts }) => facts as Fact[]).reduce(evolve, initialState);
  }, [match.steps]);
  const winner = state.ending?.winner;
  const night = isNight(state) && !winner;
  const speaker = speakerOf(state);
  const speech = match.steps.findLast(({ facts }) => facts.some(({ type }) => type === "spoke"));

  function lookOf(seat: Seat): SeatLook {
    const view = viewSeat(state, seat, !match.withRoles && !winner);
    const { role, cause } = view;
    const speaking = seat === speaker && speech;
    return {
      role: role && {
        name: say(role.name),
        emblem: emblemOf(role.id),
        brush: builtInRole(role.id) !== undefined,
      },
      tone: view.tone,
      fate: cause && say(causeNames[cause]),
      active: seat === speaker,
      insignia: view.sheriff && <Star role="img" aria-label={t("sheriff")} />,
      notes: (
        <>
          {speaking && (
            <span data-ink="badge">
              <Mic role="img" aria-label={t("speaking")} />
              {clockOf(Math.max(0, at - Date.parse(speech.at)) / 1000)}
            </span>
          )}
          {!winner && <SeatNotes state={state} view={view} />}
        </>
      ),
    };
  }

  return (
    <>
      <Heading
        scene={scene}
        night={night}
        title={say(dayOrNightName(state.round, isNight(state) ? "night" : "day"))}
        subtitle={say(stageName(state))}
      >
        <Score state={state} />
      </Heading>
      <SeatColumns match={match} lookOf={lookOf} />
      <Foot>
        {winner ? (
          <Victory tone={winner === "other" ? "third" : winner}>{say(victories[winner])}</Victory>
        ) : (
          <>
            <NightActs state={state} />
            <Ballots state={state} />
          </>
        )}
      </Foot>
    </>
  );
}
