import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Me } from "../../../../services/clubs/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { NameInput, SlugInput } from "../../../shared/forms/fields.tsx";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { ClubList } from "./club-list.tsx";
import styles from "./home.module.css";

interface Props {
  clubs: Me["clubs"];
  /** Goes beside the button for a new club. */
  children?: ReactNode;
}

export function MyClubs({ clubs, children }: Props): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const [making, setMaking] = useState(false);

  async function make(typed: FieldReader): Promise<void> {
    const body = { name: typed("name"), slug: typed("slug").trim() };
    await api("/api/clubs", { method: "POST", body });
    await refresh("/api/me");
    router.push(`/c/${body.slug}`);
  }

  return (
    <Card title={t("home.mine")}>
      {clubs.length > 0 ? <ClubList clubs={clubs} /> : <p>{t("home.none")}</p>}
      <div className={styles.buttons}>
        <Button icon={Plus} onClick={() => setMaking(true)}>
          {t("home.newClub")}
        </Button>
        {children}
      </div>
      {making && (
        <Dialog title={t("home.newClub")} onClose={() => setMaking(false)}>
          <Form submit={t("home.make")} onSubmit={make}>
            <NameInput name="name" label={t("account.clubName")} />
            <SlugInput name="slug" />
          </Form>
        </Dialog>
      )}
    </Card>
  );
}
