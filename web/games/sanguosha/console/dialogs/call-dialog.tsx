import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { textLimits } from "../../../../../services/engine/text.ts";
import { winnersOf } from "../../../../../services/games/sanguosha/rules/result/verdict.ts";
import type { State, Winner } from "../../../../../services/games/sanguosha/rules/state.ts";
import { victories } from "../../../../../services/games/sanguosha/words/identities.ts";
import { seatName } from "../../../../../services/games/sanguosha/words/names.ts";
import styles from "../../../../features/judge/console/dialogs/dialogs.module.css";
import { useWording } from "../../../../shared/i18n/wording.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { Dialog } from "../../../../shared/ui/dialog.tsx";
import { TextField } from "../../../../shared/ui/field.tsx";
import { useSession } from "../session.ts";

interface Call {
  readonly winner: Winner;
  readonly usurper?: Seat;
}

/** A Usurper wins alone, and only while alive. */
function callsAt(state: State): Call[] {
  const usurpers = winnersOf(state, "usurper").map(
    (usurper): Call => ({ winner: "usurper", usurper }),
  );
  return [{ winner: "lord" }, { winner: "outlaw" }, ...usurpers, { winner: "draw" }];
}

/** Ends the match before the rules do. */
export function CallDialog(): ReactNode {
  const t = useTranslations("sanguoshaConsole.call");
  const say = useWording();
  const { record, enter, open } = useSession();
  const [reason, setReason] = useState("");
  const { state } = record;
  const twoUsurpers = winnersOf(state, "usurper").length > 1;

  function call(result: Call): void {
    open(null);
    enter({ type: "call-result", ...result, reason: { text: reason.trim() || t("usualReason") } });
  }

  return (
    <Dialog title={t("title")} onClose={() => open(null)}>
      <TextField
        label={t("reason")}
        placeholder={t("usualReason")}
        maxLength={textLimits.reason}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <div className={styles.menu}>
        {callsAt(state).map((result) => (
          <Button key={result.usurper ?? result.winner} onClick={() => call(result)}>
            {say(victories[result.winner])}
            {twoUsurpers && result.usurper && ` · ${say(seatName(state, result.usurper))}`}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
