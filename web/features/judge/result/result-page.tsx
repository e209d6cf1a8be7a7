import { Check, Download, PencilLine, UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { BareResult } from "../../../../services/engine/history/result-only.ts";
import { wordsOf } from "../../../../services/engine/text.ts";
import type { FullMatch, MatchReply } from "../../../../services/matches/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { isPublished } from "../../../shared/address/host.ts";
import { requestKey } from "../../../shared/address/key.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button, buttonClass } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { useLazy } from "../../../shared/ui/lazy.ts";
import { Notice } from "../../../shared/ui/notice.tsx";
import { Card, Page } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { KindTag, ResultTag } from "../../club/match-list/match-tags.tsx";
import { MatchMvp } from "../../league/awards/match-mvp.tsx";
import { PointsButton } from "../../league/points/points-button.tsx";
import { usePlayerLinks } from "../../replay/panels/about.tsx";
import { ShareMatch } from "../../replay/share/share-match.tsx";
import { AmendForm } from "../console/amend-form.tsx";
import { CorrectDialog } from "./correct-dialog.tsx";
import { Corrections, versionsOf } from "./corrections.tsx";
import styles from "./result.module.css";

function SeatTable({ match, result }: { match: MatchReply; result: BareResult }): ReactNode {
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

/** In place of the replay, for a match that has only its result. */
export function ResultPage({ match }: { match: FullMatch }): ReactNode {
  const t = useTranslations("spreadsheets.result");
  const about = useTranslations("replay.about");
  const [say, day] = [useWording(), useDay()];
  const clubPath = `/api/clubs/${useAddress().club}`;
  const path = `${clubPath}/matches/${match.id}`;
  const [dialog, setDialog] = useState<"correct" | "amend" | null>(null);
  const game = useCurrentGame();
  const paper = useLazy(game.paper);
  const result = versionsOf(match).at(-1)?.result;
  if (!result) return null;
  const board = say(game.boardName(match.board));
  const note = result.note && wordsOf(result.note, match.texts);

  function close(): void {
    setDialog(null);
    void refresh(`${clubPath}/`);
  }

  const facts = (
    <p className={styles.facts}>
      <ResultTag winner={result.winner} />
      <MatchMvp match={match.id} />
      {match.kind !== "official" && <KindTag kind={match.kind} />}
      {dotted(match.playedOn && day(match.playedOn), match.title && board)}
    </p>
  );
  return (
    <Page
      title={match.title || board}
      subtitle={facts}
      actions={
        <>
          <PointsButton />
          <ShareMatch match={match.id} />
        </>
      }
    >
      <div className={styles.columns}>
        <Card title={t("seats")}>
          <SeatTable match={match} result={result} />
          {note && <p className={styles.note}>{note}</p>}
        </Card>
        <div className={styles.aside}>
          <Notice>{t("noReplay")}</Notice>{" "}
          <div className={styles.links}>
            {(match.may.judge || match.may.takeOver) && (
              <Button icon={PencilLine} onClick={() => setDialog("correct")}>
                {t("correct")}
              </Button>
            )}
            {match.may.edit && (
              <Button icon={UsersRound} onClick={() => setDialog("amend")}>
                {t("amend")}
              </Button>
            )}
            {!isPublished && (
              <a
                className={buttonClass()}
                href={withQuery(`${path}/sheet`, { key: requestKey() })}
                download
              >
                <Download /> {t("file")}
              </a>
            )}
          </div>
          <Corrections match={match} />
          {match.hash && (
            <p className={styles.hash}>
              {about("hash")} <code>{match.hash}</code>
            </p>
          )}
        </div>
      </div>
      {dialog === "correct" && paper && (
        <CorrectDialog paper={paper} path={path} match={match} result={result} onClose={close} />
      )}
      {dialog === "amend" && (
        <Dialog title={t("amend")} onClose={close}>
          <AmendForm path={path} match={match} />
        </Dialog>
      )}
    </Page>
  );
}
