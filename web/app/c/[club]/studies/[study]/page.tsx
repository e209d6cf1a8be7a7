"use client";

import { StudyPage } from "../../../../../features/coach/studies/study-page.tsx";
import { withMessages } from "../../../../../shared/i18n/with-messages.tsx";

export default withMessages(StudyPage, "lessons", "replay");
