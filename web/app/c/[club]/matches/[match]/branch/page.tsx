"use client";

import { BranchPage } from "../../../../../../features/coach/branch/branch-page.tsx";
import { withMessages } from "../../../../../../shared/i18n/with-messages.tsx";

export default withMessages(BranchPage, "judge", "league", "replay");
