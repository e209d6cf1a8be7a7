"use client";

import { StudiesPage } from "../../../../features/coach/studies/studies-page.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(StudiesPage, "lessons");
