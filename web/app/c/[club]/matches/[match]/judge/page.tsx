"use client";

import { ConsolePage } from "../../../../../../features/judge/console/console-page.tsx";
import { withMessages } from "../../../../../../shared/i18n/with-messages.tsx";

export default withMessages(ConsolePage, "judge", "league", "replay");
