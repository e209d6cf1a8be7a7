import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { percent } from "../../../../services/engine/percent.ts";
import { Branch } from "../../../../services/engine/playout/branch.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { freshDice } from "../../../shared/fresh-dice.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Progress } from "../../../shared/ui/loading.tsx";
import styles from "./branch.module.css";
import type { Branching } from "./use-branching.ts";

/** With this many, chance alone parts two shares by 10 points at most one time in twenty. */
const playouts = 200;

/** The winner of each playout so far. They are played one at a time, so that taps get through. */
function useWinners(branch: Branching["branch"]): readonly (string | null)[] {
  const [winners, setWinners] = useState<readonly (string | null)[]>([]);
  const position = useMemo(() => branch.position, [branch]);
  useEffect(() => {
    if (winners.length >= playouts) return;
    const timer = setTimeout(() => setWinners([...winners, position.playOut(freshDice)]));
    return () => clearTimeout(timer);
  }, [position, winners]);
  return winners;
}

type Props = Pick<Branching, "origin" | "fork" | "trail">;

/** How bots fare after the real choice, and from where the branch last stood undecided. */
export function BranchComparison({
  origin: { playoutRules, steps },
  fork,
  trail,
}: Props): ReactNode {
  const game = useCurrentGame();
  const t = useTranslations("branch.chances");
  const say = useWording();
  const real = useMemo(() => {
    const history = steps.map(({ facts }) => facts);
    return Branch.from(playoutRules, history, { ...fork, at: fork.at + 1 });
  }, [playoutRules, steps, fork]);
  const branch = trail.findLast(({ state }) => !playoutRules.game.outline(state).over) ?? trail[0];
  const columns = [useWinners(real), useWinners(branch)];
  const all = columns.flat();
  const sides = new Set([...playoutRules.sides(branch.state), ...all.filter((it) => it !== null)]);
  return (
    <>
      <table className={styles.comparison}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("match")}</th>
            <th scope="col">{t(branch === trail.at(-1) ? "branch" : "beforeEnd")}</th>
          </tr>
        </thead>
        <tbody>
          {[...sides].map((side) => (
            <tr key={side}>
              <th scope="row">{say(game.victories[side] ?? game.name)}</th>
              {columns.map((winners, column) => {
                const count = winners.filter((winner) => winner === side).length;
                return (
                  <td key={column}>
                    <b>{percent(count / (winners.length || 1))}%</b>{" "}
                    <small>{t("count", { count, of: winners.length })}</small>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {all.length < 2 * playouts && (
        <Progress label={t("working")} done={all.length} total={2 * playouts} />
      )}
      <p className={styles.note}>{t("note", { playouts })}</p>
    </>
  );
}
