import { Armchair } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { inPlace } from "../../../shared/forms/form.tsx";
import { readStored, writeStored } from "../../../shared/storage.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { useRoom } from "../session.ts";
import { AskForSeat } from "./ask-for-seat.tsx";
import styles from "./lobby.module.css";
import { useNamePicker } from "./name-picker.tsx";
import { useJoining } from "./use-joining.ts";

/** An account gets back the seat that it took on another device. Anyone else has to ask the host. */
export function BackToSeat(): ReactNode {
  const t = useTranslations("room.door");
  const { room } = useRoom();
  const { ownSeat, sit } = useJoining();
  const there = room.seats.find(({ seat }) => seat === ownSeat);
  const back = useAction(() => sit(there?.name ?? ""));
  if (!there?.name) return <AskForSeat />;
  return (
    <>
      <Button variant="primary" icon={Armchair} busy={back.busy} onClick={() => back.run()}>
        {t("back", { seat: there.seat })}
      </Button>
      <ErrorNotice error={back.error} />
    </>
  );
}

/** Takes a name, and then the seat that was tapped or the first that is free. */
export function JoinForm({ wanted }: { wanted: Seat | null }): ReactNode {
  const t = useTranslations("room.door");
  const { room, host } = useRoom();
  const { ownName, ownSeat, sit } = useJoining();
  const { name, picker } = useNamePicker(t("name"), ownName ?? readStored("name") ?? "");
  const join = useAction(async () => {
    if (!name) return;
    await sit(name, wanted ?? undefined);
    writeStored("name", name);
  });

  if (room.seats.some(({ seat, name }) => seat === ownSeat && name)) return <BackToSeat />;
  if (room.seats.every(({ holder }) => holder === "phone")) {
    return (
      <>
        <Notice>{t("full")}</Notice>
        <AskForSeat />
      </>
    );
  }
  return (
    <Card title={t(host ? "hostTitle" : "title")}>
      <form className={styles.stack} onSubmit={inPlace(() => join.run())}>
        {picker}
        <ErrorNotice error={join.error} />
        <Button
          type="submit"
          variant={host ? "plain" : "primary"}
          icon={Armchair}
          busy={join.busy}
          disabled={!name}
        >
          {wanted === null ? t("sit") : t("sitAt", { seat: wanted })}
        </Button>
      </form>
      <AskForSeat />
    </Card>
  );
}
