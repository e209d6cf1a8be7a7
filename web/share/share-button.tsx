import { Share2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useAction } from "../api/use-action.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import type { Poster } from "./poster.ts";

const ShareDialog = lazy(async () => ({
  default: (await import("./share-dialog.tsx")).ShareDialog,
}));

interface Props {
  /** Asked for when the button is pressed. */
  poster: () => Poster | Promise<Poster>;
  /** The page that the poster tells of. It must hold no key. */
  path: string;
  label?: string;
}

/** Offers a poster as a picture, a text and a link. */
export function ShareButton({ poster, path, label }: Props): ReactNode {
  const t = useTranslations("share.poster");
  const [shown, setShown] = useState<Poster | null>(null);
  const open = useAction(async () => setShown(await poster()));
  return (
    <>
      <Button icon={Share2} aria-busy={open.busy} onClick={() => open.run()}>
        {label ?? t("share")}
      </Button>
      <ErrorNotice error={open.error} />
      <Suspense>
        {shown && <ShareDialog poster={shown} path={path} onClose={() => setShown(null)} />}
      </Suspense>
    </>
  );
}
