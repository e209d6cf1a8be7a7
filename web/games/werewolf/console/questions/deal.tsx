import { Dices, Moon, PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "../../../../shared/ui/button.tsx";
import { useSession } from "../session.ts";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";
import { Assign } from "./roles.tsx";

export function Deal(): ReactNode {
  const t = useTranslations("console.deal");
  const { offline } = useSession();
  const { answer, previous, live } = useQuestion();
  const [assigning, setAssigning] = useState(previous?.type === "assign");
  if (assigning) return <Assign onLeave={live ? () => setAssigning(false) : undefined} />;

  const tools = (
    <>
      <Button icon={Dices} disabled={offline || !live} onClick={() => answer({ type: "deal" })}>
        {t("byServer")}
      </Button>
      <Button icon={PencilLine} onClick={() => setAssigning(true)}>
        {t("now")}
      </Button>
    </>
  );
  return (
    <QuestionScreen question={t("question")} tools={tools}>
      <Button variant="primary" icon={Moon} onClick={() => answer({ type: "nightfall" })}>
        {t("atNight")}
      </Button>
    </QuestionScreen>
  );
}
