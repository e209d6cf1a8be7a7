import { ChevronRight, Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ClubRole } from "../../../../services/clubs/club.ts";
import type { ClubSummary, Me } from "../../../../services/clubs/replies.ts";
import { Link } from "../../../shared/address/link.tsx";
import { api } from "../../../shared/api/client.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { NameInput, SlugInput } from "../../../shared/forms/fields.tsx";
import { type FieldReader, Form } from "../../../shared/forms/form.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import styles from "./home.module.css";

export function ClubList({
  clubs,
}: {
  clubs: readonly (ClubSummary & { role?: ClubRole })[];
}): ReactNode {
  const t = useTranslations();
  return (
    <ul className={styles.clubs}>
      {clubs.map(({ slug, name, demo, role }) => (
        <li key={slug}>
          <Link href={`/c/${slug}`}>
            <strong>{name}</strong>
            {demo && <Tag tone="warning">{t("home.simulated")}</Tag>}
            {role && <Tag>{t(`account.roles.${role}`)}</Tag>}
            <ChevronRight />
          </Link>
        </li>
      ))}
    </ul>
  );
}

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
