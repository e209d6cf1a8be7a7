import type { LucideIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useState } from "react";
import { useAction } from "../api/use-action.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

interface Props {
  title: string;
  /** The button's word. */
  verb: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  /** Nothing is lost by it, so its button is not red. */
  gentle?: boolean;
  /** What will follow. */
  children: ReactNode;
  /** Notices and controls, below those words. */
  more?: ReactNode;
}

/** Asks before a step that cannot be taken back, and stays open to say why if it is refused. */
export function Confirm(props: Props): ReactNode {
  const { title, verb, onConfirm, onClose, gentle, children, more } = props;
  const t = useTranslations("ui");
  const confirm = useAction(() => onConfirm().then(onClose));
  const actions = (
    <>
      <Button onClick={onClose}>{t("cancel")}</Button>
      <Button
        variant={gentle ? "primary" : "danger"}
        busy={confirm.busy}
        onClick={() => confirm.run()}
      >
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children && <p>{children}</p>}
      {more}
      <ErrorNotice error={confirm.error} />
    </Dialog>
  );
}

interface ButtonProps extends Omit<Props, "onClose"> {
  /** Where the opening button says something else than the title. */
  label?: string;
  icon?: LucideIcon;
  variant?: "danger" | "quiet";
}

/** A button that asks first. */
export function ConfirmButton({ label, icon, variant, ...confirm }: ButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={icon} variant={variant} onClick={() => setAsking(true)}>
        {label ?? confirm.title}
      </Button>
      {asking && <Confirm {...confirm} onClose={() => setAsking(false)} />}
    </>
  );
}
