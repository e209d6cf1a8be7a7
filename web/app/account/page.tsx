"use client";

import { AccountPage } from "../../features/club/account/account-page.tsx";
import { withMessages } from "../../shared/i18n/with-messages.tsx";

export default withMessages(AccountPage, "club");
