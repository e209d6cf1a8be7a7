import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { roleName } from "../../../../../services/games/werewolf/roles/index.ts";
import type { Finding } from "../../../../../services/games/werewolf/roles/role.ts";
import { landedOn } from "../../../../../services/games/werewolf/rules/skills/uses.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import { findingNames } from "../../../../../services/games/werewolf/words/names.ts";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { SeatChip } from "../../replay/seat-label.tsx";
import { Section } from "../section.tsx";
import type { PartProps } from "./board.tsx";
import styles from "./claims.module.css";
import { type BadgeMove, realChecks, type Said } from "./truth.ts";

function Checked(props: {
  state: State;
  target: Seat;
  finding: Finding | null;
  role?: string;
  /** Where it landed, if elsewhere. */
  hit?: Seat | undefined;
}): ReactNode {
  const { state, target, finding, role, hit = target } = props;
  const say = useWording();
  return (
    <p>
      <SeatChip seat={target} state={state} />{" "}
      {hit !== target && (
        <>
          → <SeatChip seat={hit} state={state} />{" "}
        </>
      )}
      {say(role ? roleName(role) : findingNames[finding ?? "good"])}
    </p>
  );
}

function Announced({ state, said }: { state: State; said: readonly Said[] }): ReactNode {
  const t = useTranslations("replay.claims");
  return said.map(({ step, claim }) => {
    if (claim.kind === "check") return <Checked key={step} state={state} {...claim} />;
    return (
      claim.kind === "plan" && (
        <small key={step}>{t("plan", { seats: claim.targets.join("→") })}</small>
      )
    );
  });
}

interface Props extends PartProps {
  said: readonly Said[];
  badge: readonly BadgeMove[];
}

/** A row for each round: the real check, what each seer announced, and where the badge went. */
export function Checks({ state, said, badge }: Props): ReactNode {
  const t = useTranslations("claims.checks");
  const real = realChecks(state);
  const announced = said.filter(({ claim }) => claim.kind === "check" || claim.kind === "plan");
  const speakers = [...new Set(announced.map(({ claim }) => claim.seat))];
  const rounds = [...new Set([...real, ...announced, ...badge].map(({ round }) => round))];
  if (rounds.length === 0) return null;

  return (
    <Section title={t("title")}>
      <div className={styles.scrolls}>
        <table className={styles.checks}>
          <thead>
            <tr>
              <th scope="col">{t("round")}</th>
              <th scope="col">{t("real")}</th>
              {speakers.map((seat) => (
                <th key={seat} scope="col">
                  <SeatChip seat={seat} state={state} /> {t("announced")}
                </th>
              ))}
              {badge.length > 0 && <th scope="col">{t("badge")}</th>}
            </tr>
          </thead>
          <tbody>
            {rounds
              .sort((one, other) => one - other)
              .map((round) => {
                const now = <Item extends { round: number }>(all: readonly Item[]): Item[] =>
                  all.filter((item) => item.round === round);
                return (
                  <tr key={round}>
                    <th scope="row">{round}</th>
                    <td>
                      {now(real).map((act) => (
                        <Checked
                          key={act.skill}
                          state={state}
                          {...act}
                          hit={landedOn(state, act.skill, round)[0]}
                        />
                      ))}
                    </td>
                    {speakers.map((seat) => (
                      <td key={seat}>
                        <Announced
                          state={state}
                          said={now(announced).filter(({ claim }) => claim.seat === seat)}
                        />
                      </td>
                    ))}
                    {badge.length > 0 && (
                      <td>
                        {now(badge).map(({ step, to }) => (
                          <p key={step}>
                            {to === null ? t("torn") : <SeatChip seat={to} state={state} />}
                          </p>
                        ))}
                      </td>
                    )}
                  </tr>
                );
              })}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
