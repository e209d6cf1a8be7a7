"use client";

import { PaperPage } from "../../../../features/judge/paper/paper-page.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(PaperPage, "judge", "league", "replay");
