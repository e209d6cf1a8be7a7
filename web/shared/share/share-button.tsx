import { Share2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useAction } from "../api/use-action.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import type { Poster, SharedPage } from "./poster.ts";

const ShareDialog = lazy(async () => ({
  default: (await import("./share-dialog.tsx")).ShareDialog,
}));

interface Props extends SharedPage {
  /** Asked for when the button is pressed. */
  poster: () => Poster | Promise<Poster>;
  label?: string;
  /** Shows only the icon. */
  compact?: boolean;
}

/** Offers a poster as a picture, a text and a link. */
export function ShareButton({ poster, label, compact, ...source }: Props): ReactNode {
  const t = useTranslations("share.poster");
  const [shown, setShown] = useState<Poster | null>(null);
  const open = useAction(async () => setShown(await poster()));
  const words = label ?? t("share");
  const button = { icon: Share2, "aria-busy": open.busy, onClick: () => open.run() };
  return (
    <>
      {compact ? (
        <IconButton variant="plain" label={words} {...button} />
      ) : (
        <Button {...button}>{words}</Button>
      )}
      <ErrorNotice error={open.error} />
      <Suspense>
        {shown && <ShareDialog poster={shown} {...source} onClose={() => setShown(null)} />}
      </Suspense>
    </>
  );
}
