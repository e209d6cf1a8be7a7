import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { siteRoot } from "../address/host.ts";
import { useClub } from "../api/use-club.ts";
import { usePortraits } from "../people/portraits.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Checkbox } from "../ui/field.tsx";
import { Loading } from "../ui/loading.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { sharedAddress } from "./address.ts";
import { CopyArea } from "./copy-field.tsx";
import { pictureOf } from "./picture/picture.ts";
import { type Poster, type PosterFrame, type SharedPage, shortened } from "./poster.ts";
import { textOf } from "./poster-text.ts";
import { reachOf } from "./reach.ts";
import styles from "./share.module.css";
import { ReachNotice, ShareLink } from "./share-link.tsx";

const ways = ["picture", "text", "link"] as const;

function Picture(props: { poster: Poster; frame: PosterFrame }): ReactNode {
  const t = useTranslations("share.poster");
  const [{ poster, frame }] = useState(props);
  const [picture, setPicture] = useState<string | null>();
  const portraits = usePortraits();
  useEffect(() => {
    void pictureOf(poster, frame, portraits).then(setPicture);
  }, [poster, frame, portraits]);
  if (picture === undefined) return <Loading />;
  if (picture === null) return <Notice tone="warning">{t("noPicture")}</Notice>;
  return (
    <>
      <p className={styles.note}>{t("longPress")}</p>
      <img className={styles.picture} src={picture} alt={t("alt", { title: poster.title })} />
    </>
  );
}

function Ways({ poster: given, path, ...source }: SharedPage & { poster: Poster }): ReactNode {
  const t = useTranslations("share.poster");
  const replay = useTranslations("replay.sharing");
  const language = useLocale();
  const around = useClub().data;
  const club = source.club ?? around;
  const isPublic = source.published || around?.visibility === "public";
  const [way, setWay] = useState<(typeof ways)[number]>("picture");
  const [isLong, setLong] = useState(false);
  const blocks = [...given.blocks, ...(isLong ? (given.more?.blocks ?? []) : [])];
  const { poster, leftOut } = shortened({ ...given, blocks });
  const reach = reachOf(location.hostname);
  const link = sharedAddress(siteRoot(), path);

  function frame(link: string | null, ...more: (string | false)[]): PosterFrame {
    const notes = [
      leftOut > 0 && t("leftOut", { count: leftOut }),
      poster.footnote,
      club?.demo && t("simulated"),
    ];
    return { club: club?.name ?? "", notes: [...notes, ...more].flatMap((n) => n || []), link };
  }

  // A picture is kept and passed on, so it bears only a code that anyone could follow.
  const isOpen = reach === "anywhere" && isPublic;
  const onPicture = frame(isOpen ? link : null, isOpen && t("scan"), t("madeWith"));
  const inText = frame(reach === "machine" ? null : link, reach === "network" && t("sameNetwork"));
  const options = ways.map((value) => ({ value, label: t(value) }));
  return (
    <>
      <Segmented label={t("how")} options={options} value={way} onChange={setWay} />
      {way !== "link" && given.more && (
        <Checkbox label={given.more.label} checked={isLong} onChange={() => setLong(!isLong)} />
      )}
      {way === "picture" && (
        <Picture key={`${club?.name} ${isLong}`} poster={poster} frame={onPicture} />
      )}
      {way === "text" && (
        <>
          <CopyArea label={t("text")} value={textOf(poster, inText, language)} />
          {inText.link && <ReachNotice />}
        </>
      )}
      {way === "link" && source.opensAt && <p>{replay("opensAt", { place: source.opensAt })}</p>}
      {way === "link" && <ShareLink path={path} note={t(isPublic ? "public" : "membersOnly")} />}
    </>
  );
}

interface Props extends SharedPage {
  /** Null while it is being made. */
  poster: Poster | null;
  /** Why it could not be. */
  error?: Error | null;
  onClose: () => void;
}

export function ShareDialog({ poster, error, onClose, ...source }: Props): ReactNode {
  const t = useTranslations("share.poster");
  return (
    <Dialog title={t("share")} onClose={onClose}>
      {poster ? <Ways poster={poster} {...source} /> : !error && <Loading />}
      <ErrorNotice error={error} />
    </Dialog>
  );
}
