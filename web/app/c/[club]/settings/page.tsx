"use client";

import { Settings } from "../../../../features/club/settings/settings.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(Settings, "club", "judge", "league", "room", "statistics");
