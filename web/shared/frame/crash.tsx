import { CircleAlert, RotateCw } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";

/** In place of Next's own English page, when one of ours throws. */
export function Crash(): ReactNode {
  const t = useTranslations("frame.crash");
  return (
    <EmptyState heading="h1" icon={CircleAlert} title={t("title")} hint={t("hint")}>
      <Button icon={RotateCw} onClick={() => location.reload()}>
        {t("reload")}
      </Button>
    </EmptyState>
  );
}
