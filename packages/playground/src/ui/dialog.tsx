import './dialog.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  class?: string;
  title: string;
  children: ComponentChildren;
  /** Runs when the dialog's form is submitted; returning false keeps it open. */
  onSubmit?(): boolean;
  onClose(): void;
}

/** A modal form. The browser closes it, and so hands the focus back to where it was. */
export function Dialog({ class: kind = '', title, children, onSubmit, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={`card ${kind}`} aria-labelledby={heading} onClose={onClose}>
      <form method="dialog" onSubmit={(event) => onSubmit?.() === false && event.preventDefault()}>
        <h2 id={heading}>{title}</h2>
        {children}
      </form>
    </dialog>
  );
}

interface CloseProps {
  children: string;
  primary?: boolean;
  autofocus?: boolean;
  onClick?(): void;
}

/** Closes the dialog it is in without submitting it. */
export function CloseButton({ children, primary, autofocus, onClick }: CloseProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      autofocus={autofocus}
      onClick={({ currentTarget }) => {
        currentTarget.closest('dialog')?.close();
        onClick?.();
      }}
    >
      {children}
    </button>
  );
}
