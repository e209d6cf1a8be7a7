import { DoorClosed } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "../../../shared/api/client.ts";
import { ConfirmButton } from "../../../shared/forms/confirm.tsx";

export function CloseRoom(props: { path: string; onClosed: () => unknown }): ReactNode {
  const t = useTranslations("room.lobby");
  const close = (): Promise<unknown> => api(props.path, { method: "DELETE" }).then(props.onClosed);
  return (
    <ConfirmButton icon={DoorClosed} title={t("close")} verb={t("close")} onConfirm={close}>
      {t("closeHint")}
    </ConfirmButton>
  );
}
