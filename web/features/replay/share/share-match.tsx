import { Share2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { withMessages } from "../../../shared/i18n/with-messages.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { onDemand } from "../../../shared/ui/on-demand.tsx";
import type { SharedView } from "./use-match-poster.ts";

const MatchShareDialog = onDemand(async () =>
  withMessages((await import("./match-share-dialog.tsx")).MatchShareDialog, "league"),
);

interface Props {
  match: string;
  view?: SharedView;
  /** Shows only the icon. */
  compact?: boolean;
}

/** For a match that has ended, by its id. */
export function ShareMatch({ match, view, compact }: Props): ReactNode {
  const label = useTranslations("share.poster")("share");
  const [isOpen, setOpen] = useState(false);
  const button = { icon: Share2, onClick: () => setOpen(true) };
  return (
    <>
      {compact ? (
        <IconButton variant="plain" label={label} {...button} />
      ) : (
        <Button {...button}>{label}</Button>
      )}
      {/* It takes no room in a heading while its code comes. */}
      {isOpen && (
        <div style={{ position: "absolute" }}>
          <MatchShareDialog match={match} view={view} onClose={() => setOpen(false)} />
        </div>
      )}
    </>
  );
}
