import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { BareResult } from "../../../../services/engine/history/result-only.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Tag } from "../../../shared/ui/tag.tsx";
import { usePlayerLinks } from "../../replay/panels/about.tsx";
import styles from "./result.module.css";

export function SeatTable({ match, result }: { match: MatchReply; result: BareResult }): ReactNode {
  const t = useTranslations("spreadsheets.result");
  const outcome = useTranslations("statistics.part");
  const say = useWording();
  const playerAt = usePlayerLinks(match);
  const { roleName, sideTone } = useCurrentGame();
  const unwon = result.seats.some(({ won }) => won) ? "lost" : "drawn";
  return (
    <table className={styles.seats}>
      <thead>
        <tr>
          {(["seat", "player", "role", "outcome"] as const).map((head) => (
            <th key={head} scope="col">
              {t(head)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {result.seats.map(({ seat, role, side, won }) => (
          <tr key={seat}>
            <th scope="row">{seat}</th>
            <td>{playerAt(seat) ?? <span className={styles.soft}>{t("unnamed")}</span>}</td>
            <td>
              <Tag tone={sideTone(side)}>{say(roleName(role))}</Tag>
            </td>
            <td>
              {won ? (
                <Tag tone="success" icon={Check}>
                  {outcome("won")}
                </Tag>
              ) : (
                <span className={styles.soft}>{outcome(unwon)}</span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
