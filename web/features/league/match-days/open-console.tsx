import { Gavel } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { TableKey, TableStart } from "../../../../services/league/match-days/requests.ts";
import { api } from "../../../shared/api/client.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { randomUuid } from "../../../shared/api/uuid.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice } from "../../../shared/ui/notice.tsx";
import { daysPath } from "./day.ts";

interface Props {
  club: string;
  day: string;
  at: TableKey;
}

/** Opens a table's match, with the reader as its judge. */
export function OpenConsole({ club, day, at }: Props): ReactNode {
  const t = useTranslations("matchDay");
  const router = useRouter();
  const [id] = useState(randomUuid);
  const open = useAction(async () => {
    const body: TableStart = { ...at, id, title: t("matchTitle", { ...at }) };
    await api(`${daysPath(club, day)}/matches`, { method: "POST", body });
    router.push(`/c/${club}/matches/${id}/judge`);
  });
  return (
    <>
      <Button variant="primary" icon={Gavel} busy={open.busy} onClick={() => open.run()}>
        {t("openConsole")}
      </Button>
      <ErrorNotice error={open.error} />
    </>
  );
}
