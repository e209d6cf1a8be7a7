import { Lock, LockOpen, Settings2, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { api } from "../../../shared/api/client.ts";
import { useClub } from "../../../shared/api/use-club.ts";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { Form } from "../../../shared/forms/form.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { namesIn, SeasonNames } from "./new-season.tsx";
import { useSeason, useSeasons, write } from "./season.ts";
import styles from "./seasons.module.css";

type Step = "close" | "reopen" | "delete";

function Settings({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("seasons.settings");
  const router = useRouter();
  const { season, club, path, mayOrganise } = useSeason();
  const [step, setStep] = useState<Step | null>(season.closed ? "reopen" : null);
  const drafts = useSeasons().data?.seasons.find(({ id }) => id === season.id)?.drafts ?? 0;

  async function take(): Promise<void> {
    if (step !== "delete") return write("PUT", `${path}/closed`, { closed: step === "close" });
    await api(path, { method: "DELETE" });
    router.replace(`/c/${club}/seasons`);
  }

  if (step) {
    return (
      <Confirm
        title={t(step)}
        verb={t(step)}
        gentle={step !== "delete"}
        onConfirm={take}
        onClose={onClose}
      >
        {t(`${step}Hint`)} {step === "close" && drafts > 0 && t("draftsLeft", { drafts })}
      </Confirm>
    );
  }
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <Form
        submit={t("save")}
        onSubmit={(typed) => write("PUT", `${path}/name`, namesIn(typed)).then(onClose)}
      >
        <SeasonNames season={season} />
      </Form>
      {mayOrganise && (
        <div className={styles.buttons}>
          <Button icon={Lock} onClick={() => setStep("close")}>
            {t("close")}
          </Button>
          <Button icon={Trash2} onClick={() => setStep("delete")}>
            {t("delete")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

/** Beside the season's name. */
export function SeasonActions(): ReactNode {
  const t = useTranslations("seasons.settings");
  const { season, mayRun } = useSeason();
  const isOwner = useClub().data?.role === "owner";
  const [open, setOpen] = useState(false);
  return (
    <>
      {mayRun && (
        <IconButton
          variant="plain"
          icon={Settings2}
          label={t("title")}
          onClick={() => setOpen(true)}
        />
      )}
      {season.closed && isOwner && (
        <Button icon={LockOpen} onClick={() => setOpen(true)}>
          {t("reopen")}
        </Button>
      )}
      {open && <Settings onClose={() => setOpen(false)} />}
    </>
  );
}
