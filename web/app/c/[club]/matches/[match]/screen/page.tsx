"use client";

import { ScreenPage } from "../../../../../../features/judge/screen/screen-page.tsx";
import { withMessages } from "../../../../../../shared/i18n/with-messages.tsx";

export default withMessages(ScreenPage, "judge", "replay");
