import type { ComponentType, ReactNode } from "react";
import { lazily, useLazy } from "./lazy.ts";
import { Loading } from "./loading.tsx";

/** A component whose code is fetched when it is first drawn. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const code = lazily(load);
  return function OnDemand(props: Props): ReactNode {
    const Content = useLazy(code);
    return Content ? <Content {...props} /> : <Loading />;
  };
}
