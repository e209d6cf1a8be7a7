"use client";

import { ReplayPage } from "../../../../../features/replay/replay-page.tsx";
import { withMessages } from "../../../../../shared/i18n/with-messages.tsx";

export default withMessages(ReplayPage, "lessons", "replay");
