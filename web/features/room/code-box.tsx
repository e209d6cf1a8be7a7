import { DoorOpen } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { api } from "../../shared/api/client.ts";
import { useAction } from "../../shared/api/use-action.ts";
import { inPlace } from "../../shared/forms/form.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { TextField } from "../../shared/ui/field.tsx";
import { Card } from "../../shared/ui/page.tsx";
import { codeDigits, parseCode, roomAddress } from "./address.ts";
import styles from "./room.module.css";

/** The room is looked up first, so that a wrong digit can be mended where it was typed. */
export function CodeBox(): ReactNode {
  const t = useTranslations("room.enter");
  const router = useRouter();
  const [typed, setTyped] = useState("");
  const code = parseCode(typed);
  const enter = useAction(async () => {
    await api(`/api/rooms/${code}`);
    router.push(roomAddress(code));
  });
  return (
    <Card>
      <form className={styles.codeBox} onSubmit={inPlace(() => enter.run())}>
        <TextField
          label={t("code")}
          placeholder={t("hint", { digits: codeDigits })}
          inputMode="numeric"
          autoComplete="off"
          error={enter.error?.message}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" icon={DoorOpen} busy={enter.busy} disabled={code.length < codeDigits}>
          {t("go")}
        </Button>
      </form>
    </Card>
  );
}
