"use client";

import { MomentsPage } from "../../../../features/coach/moments/moments-page.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(MomentsPage, "lessons", "replay", "statistics");
