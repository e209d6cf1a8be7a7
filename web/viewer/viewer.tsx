import { Component, type ReactNode } from "react";
import { SWRConfig } from "swr";
import { useAddress } from "../shared/address/address.ts";
import { Crash } from "../shared/frame/crash.tsx";
import { WeChatDownloads } from "../shared/frame/wechat.tsx";
import { WithLanguage } from "../shared/i18n/with-language.tsx";
import { withMessages } from "../shared/i18n/with-messages.tsx";
import { ViewerFrame } from "./frame.tsx";
import { CurrentPage } from "./routes.tsx";

/** A file does not change while it is read. */
const readOnce = { revalidateIfStale: false, revalidateOnFocus: false };

class CatchingCrashes extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crash /> : this.props.children;
  }
}

function FramedPage(): ReactNode {
  // The key keeps one page's state, and its crash, from the next.
  const page = JSON.stringify(useAddress());
  return (
    <ViewerFrame>
      <CatchingCrashes key={page}>
        <CurrentPage />
      </CatchingCrashes>
    </ViewerFrame>
  );
}

const Content = withMessages(FramedPage, "club", "league", "replay");

export function Viewer(): ReactNode {
  return (
    <SWRConfig value={readOnce}>
      <WithLanguage>
        <Content />
        <WeChatDownloads />
      </WithLanguage>
    </SWRConfig>
  );
}
