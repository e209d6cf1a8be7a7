import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { Loading } from "./loading.tsx";

export type OnDemand<Props> = ComponentType<Props> & { load(): Promise<unknown> };

/**
 * A component whose code is fetched when it is first drawn. React's `lazy` would do, but that it
 * holds its fallback on the screen for 300 ms, however soon the code comes.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): OnDemand<Props> {
  let loaded: ComponentType<Props> | null = null;

  function Demanded(props: Props): ReactNode {
    const [Page, setPage] = useState(() => loaded);
    useEffect(() => {
      load().then(
        (component) => {
          loaded = component;
          setPage(() => component);
        },
        // Thrown while drawing, it reaches the page that offers to try again.
        (error: unknown) =>
          setPage(() => {
            throw error;
          }),
      );
    }, []);
    return Page ? <Page {...props} /> : <Loading />;
  }

  return Object.assign(Demanded, { load });
}
