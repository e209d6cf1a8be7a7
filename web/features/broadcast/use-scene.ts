import { useEffect, useState } from "react";
import type { AiredMatch, Scene, SceneReply } from "../../../services/league/broadcast/replies.ts";
import { withQuery } from "../../shared/address/query.ts";
import { api } from "../../shared/api/client.ts";
import { ApiError } from "../../shared/api/error.ts";

/** What a game's overlay is given. */
export interface OverlayProps {
  scene: Scene;
  match: AiredMatch;
  /** The instant that it shows, in milliseconds. */
  at: number;
}

type Showing = { readonly scene: Scene; readonly at: number } | "ended" | null;

/** In milliseconds. */
const pause = 1_000;
const patience = 10_000;

/** Asks every second. While the server cannot be reached, the last scene stays up. */
export function useScene(key: string): Showing {
  const [showing, setShowing] = useState<Showing>(null);

  useEffect(() => {
    let held: { tag: string; scene: Scene } | undefined;
    let timer: number | undefined;
    let stopped = false;

    async function ask(): Promise<void> {
      try {
        const path = withQuery("/api/broadcast", { key, have: held?.tag });
        const { tag, scene, at } = await api<SceneReply>(path, { timeout: patience });
        if (scene) held = { tag, scene };
        if (held && !stopped) setShowing({ scene: held.scene, at: Date.parse(at) });
      } catch (error) {
        // A proxy's own 404, while the server restarts, is no reason to give up.
        const isRefused =
          error instanceof ApiError && !error.passing && error.code !== "unexpected";
        if (isRefused && !stopped) return setShowing("ended");
      }
      if (!stopped) timer = window.setTimeout(ask, pause);
    }

    void ask();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [key]);

  return showing;
}
