import { Check, CircleAlert, Equal, type LucideIcon, Pause } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ImportReply } from "../../../../services/exchange/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { Link } from "../../../shared/address/link.tsx";
import type { ApiError } from "../../../shared/api/error.ts";
import { useDay } from "../../../shared/i18n/day.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { dotted } from "../../../shared/ui/dotted.ts";
import { useLazy } from "../../../shared/ui/lazy.ts";
import { Tag, type Tone } from "../../../shared/ui/tag.tsx";
import styles from "./results.module.css";
import type { FileUpload, UploadStatus } from "./upload.ts";

export const statusLooks: Readonly<Record<UploadStatus, { tone: Tone; icon: LucideIcon }>> = {
  stored: { tone: "success", icon: Check },
  skipped: { tone: "plain", icon: Equal },
  refused: { tone: "danger", icon: CircleAlert },
  unsent: { tone: "warning", icon: Pause },
};

function MatchLine({
  match: { game, title, playedOn, winner, encoding },
}: {
  match: ImportReply;
}): ReactNode {
  const t = useTranslations("records");
  const [day, say] = [useDay(), useWording()];
  const names = useLazy(pageGame(game).names);
  const victory = winner && names?.victories[winner];
  const outcome = victory ? say(victory) : names && t("unfinished");
  const parts = [title, playedOn && day(playedOn), outcome, encoding && t("readAs", { encoding })];
  return <p className={styles.about}>{dotted(...parts)}</p>;
}

function DuplicateNote({
  club,
  match: { differs, resembles },
}: {
  club: string;
  match: ImportReply;
}): ReactNode {
  const t = useTranslations("records");
  if (differs) return <p className={styles.cause}>{t("differs")}</p>;
  if (!resembles) return null;
  const link = (words: ReactNode): ReactNode => (
    <Link href={`/c/${club}/matches/${resembles}`}>{words}</Link>
  );
  return <p className={styles.cause}>{t.rich("resembles", { link })}</p>;
}

/** The path is what to look for in the file. It counts rounds from 0, which people do not. */
function Fault({ error: { message, path } }: { error: ApiError }): ReactNode {
  const t = useTranslations("records");
  const [, index] = /^rounds\[(\d+)\]/.exec(path ?? "") ?? [];
  return (
    <>
      <p className={styles.cause}>{message}</p>
      {path && (
        <p className={styles.about}>
          {index && `${t("round", { round: Number(index) + 1 })} · `}
          <code>{path}</code>
        </p>
      )}
    </>
  );
}

export function UploadRow(props: {
  club: string;
  upload: FileUpload;
  status: UploadStatus;
}): ReactNode {
  const t = useTranslations("records.status");
  const { club, upload, status } = props;
  const { file, match, error } = upload;
  return (
    <li className={styles.row}>
      <div className={styles.head}>
        {match ? (
          <Link className={styles.name} href={`/c/${club}/matches/${match.id}`}>
            {file.name}
          </Link>
        ) : (
          <span className={styles.name}>{file.name}</span>
        )}
        <Tag {...statusLooks[status]}>{t(status)}</Tag>
      </div>
      {match && <MatchLine match={match} />}
      {match && <DuplicateNote club={club} match={match} />}
      {error && <Fault error={error} />}
    </li>
  );
}
