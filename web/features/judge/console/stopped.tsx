import { Ban, CircleStop } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Stop } from "../../../../services/engine/history/status.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { Button, ButtonLink } from "../../../shared/ui/button.tsx";
import { EmptyState } from "../../../shared/ui/empty-state.tsx";

interface Props {
  stop: Stop;
  /** Where the reader may make a void match go on. */
  onRestore?: () => void;
}

/** Takes the place of the question in a match that ended with no result. */
export function Stopped({ stop, onRestore }: Props): ReactNode {
  const t = useTranslations("matches.ended");
  const { club, match } = useAddress();
  return (
    <EmptyState icon={stop === "void" ? Ban : CircleStop} title={t(stop)} hint={t("hint")}>
      <ButtonLink variant="primary" href={`/c/${club}/matches/${match}`}>
        {t("replay")}
      </ButtonLink>
      <ButtonLink href={`/c/${club}`}>{t("leave")}</ButtonLink>
      {stop === "void" && onRestore && (
        <Button variant="quiet" onClick={onRestore}>
          {t("restore")}
        </Button>
      )}
    </EmptyState>
  );
}
