"use client";

import { NewMatchPage } from "../../../../features/judge/new-match/new-match-page.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(NewMatchPage, "judge", "league");
