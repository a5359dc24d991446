import { X } from 'lucide-react';
import { useEffect, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { t } from '../words.ts';
import { Button, IconButton } from './Button.tsx';
import { holdTaps } from './holdTaps.ts';

interface SheetProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Returns the focus to the control that opened the sheet, or to the screen if that has gone or is disabled. */
function returnFocus(opener: HTMLElement | null): void {
  for (const heir of [opener, document.querySelector('main')]) {
    if (document.activeElement === document.body) heir?.focus({ preventScroll: true });
  }
}

/** A modal that rises from the bottom of a phone and floats on a wider screen. Mount it to open it. */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current!.showModal();
    return () => returnFocus(opener);
  }, []);
  useLayoutEffect(() => {
    holdTaps();
    return holdTaps;
  }, []);
  function close(): void {
    // Block taps now, because the dialog's `close` event fires only a frame later.
    holdTaps();
    dialog.current?.close();
  }

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && close()}
      className="mx-auto mt-auto max-h-[92dvh] w-full max-w-md animate-rise rounded-t-3xl bg-panel text-start text-base font-normal text-white backdrop:bg-black/65 sm:mb-auto sm:rounded-3xl"
    >
      <div className="grid gap-3 px-5 pt-3 pb-[calc(1.25rem+var(--safe-bottom))]">
        <div className="-me-2 flex items-center justify-between">
          <h2 id={titleId} className="text-xl font-semibold">
            {title}
          </h2>
          <IconButton icon={X} label={t('Close')} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** Asks before something that cannot be undone. A Mini App's frame has no `confirm()`. */
export function ConfirmSheet({
  action,
  onConfirm,
  children,
  ...sheet
}: SheetProps & { action: string; onConfirm(): void }): ReactNode {
  return (
    <Sheet {...sheet}>
      <p className="wrap-anywhere text-muted">{children}</p>
      <div className="grid grid-cols-2 gap-3">
        <Button onClick={sheet.onClose}>{t('Not now')}</Button>
        <Button
          look="danger"
          onClick={() => {
            sheet.onClose();
            onConfirm();
          }}
        >
          {action}
        </Button>
      </div>
    </Sheet>
  );
}
