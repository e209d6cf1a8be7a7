import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useAddress } from "../../../shared/address/address.ts";
import { withQuery } from "../../../shared/address/query.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import type { Poster } from "../../../shared/share/poster.ts";
import { ShareDialog } from "../../../shared/share/share-dialog.tsx";
import { readSharedMatch } from "./read-match.ts";
import { type SharedView, useMatchPoster } from "./use-match-poster.ts";

interface Props {
  match: string;
  view?: SharedView | undefined;
  onClose: () => void;
}

export function MatchShareDialog({ match, view, onClose }: Props): ReactNode {
  const { club } = useAddress();
  const posterOf = useMatchPoster(view);
  const [poster, setPoster] = useState<Poster | null>(null);
  const making = useAction(async () =>
    setPoster(await posterOf(await readSharedMatch(club, match))),
  );
  const make = useEffectEvent(making.run);
  useEffect(() => void make(), []);
  return (
    <ShareDialog
      poster={poster}
      error={making.error}
      path={withQuery(`/c/${club}/matches/${match}`, view?.query ?? {})}
      opensAt={view?.words}
      onClose={onClose}
    />
  );
}
