import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../shared/ui/button.tsx";
import { BroadcastDialog } from "./broadcast-dialog.tsx";

/** For a match day's organiser. `dayPath` is the day's address in the API. */
export function TableBroadcast({ dayPath, table }: { dayPath: string; table: number }): ReactNode {
  const t = useTranslations("broadcast");
  const [open, setOpen] = useState(false);
  const path = `${dayPath}/tables/${table}/broadcast`;
  return (
    <>
      <IconButton icon={Radio} label={t("ofTable", { table })} onClick={() => setOpen(true)} />
      {open && <BroadcastDialog path={path} onClose={() => setOpen(false)} />}
    </>
  );
}
