import { DoorClosed } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { api } from "../../../shared/api/client.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { Button } from "../../../shared/ui/button.tsx";

export function CloseRoom({
  path,
  onClosed,
}: {
  path: string;
  onClosed: () => unknown;
}): ReactNode {
  const t = useTranslations("room.lobby");
  const [asking, setAsking] = useState(false);
  const close = (): Promise<unknown> => api(path, { method: "DELETE" }).then(onClosed);
  return (
    <>
      <Button icon={DoorClosed} onClick={() => setAsking(true)}>
        {t("close")}
      </Button>
      {asking && (
        <Confirm
          title={t("close")}
          verb={t("close")}
          onConfirm={close}
          onClose={() => setAsking(false)}
        >
          {t("closeHint")}
        </Confirm>
      )}
    </>
  );
}
