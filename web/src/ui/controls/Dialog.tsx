import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { classes } from "../classes";
import { Button } from "./Button";
import styles from "./Dialog.module.css";

interface Props {
  title: string;
  /** Called for Escape, the close button and a click outside. */
  onClose: () => void;
  /** Buttons that stay in sight below the content. */
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** A modal sheet, open for as long as it is rendered. `data-autofocus` names what takes the focus. */
export function Dialog({ title, onClose, actions, wide, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>("[data-autofocus]") ?? dialog)?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={classes(styles.dialog, wide && styles.wide)}
      tabIndex={-1}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file picker that is dismissed sends a `cancel` of its own.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onMouseDown={(event) => {
        // The second half of the double click that opened it must not close it.
        if (event.target === event.currentTarget && event.detail < 2) onClose();
      }}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
      </header>
      <div className={styles.body}>{children}</div>
      {actions && <footer>{actions}</footer>}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks once before something that is hard to take back, and closes either way. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button data-autofocus onClick={onClose}>
            Cancel
          </Button>
          <Button kind="primary" onClick={confirm}>
            {action}
          </Button>
        </>
      }
    >
      <p>{children}</p>
    </Dialog>
  );
}
