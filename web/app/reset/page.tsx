"use client";

import { Reset } from "../../features/club/account/reset.tsx";
import { withMessages } from "../../shared/i18n/with-messages.tsx";

export default withMessages(Reset, "club");
