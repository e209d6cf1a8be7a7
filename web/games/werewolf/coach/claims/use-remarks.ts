import { useRef } from "react";
import type { AddRemark, RemoveRemark } from "../../../../../services/engine/history/events.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import { useAddress } from "../../../../shared/address/address.ts";
import { api } from "../../../../shared/api/client.ts";
import { type Action, useAction } from "../../../../shared/api/use-action.ts";
import { refresh } from "../../../../shared/api/use-api.ts";
import { randomUuid } from "../../../../shared/api/uuid.ts";

type Remark = AddRemark<Command> | RemoveRemark;

/** Sends a change to the claims, then reads the match again. */
export function useRemarks(match: string, onDone?: () => void): Action<[Remark]> {
  const path = `/api/clubs/${useAddress().club}/matches/${match}`;
  // Tried again after a lost reply, a change keeps its id and is stored once.
  const unconfirmed = useRef(new Map<string, string>());
  return useAction(async (command: Remark) => {
    const key = JSON.stringify(command);
    const id = unconfirmed.current.get(key) ?? randomUuid();
    unconfirmed.current.set(key, id);
    await api(`${path}/commands`, { method: "POST", body: { id, command } });
    unconfirmed.current.delete(key);
    await refresh(path);
    onDone?.();
  });
}
