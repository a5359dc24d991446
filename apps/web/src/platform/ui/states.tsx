import { CircleAlert, LoaderCircle, RotateCw, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../words.ts';
import { Button } from './Button.tsx';

export function Loading({ children = t('Loading…') }: { children?: ReactNode }): ReactNode {
  return (
    <p
      role="status"
      data-loading
      className="flex items-center justify-center gap-2 py-10 text-muted"
    >
      <LoaderCircle size={20} className="animate-spin" />
      {children}
    </p>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps): ReactNode {
  return (
    <div className="mx-auto grid max-w-sm justify-items-center gap-2 px-4 py-8 text-center">
      <span className="grid size-14 place-items-center rounded-2xl bg-raised text-gold">
        <Icon size={28} />
      </span>
      <h2 className="text-lg font-semibold">{title}</h2>
      {children && <p className="text-muted">{children}</p>}
      {action && <div className="mt-2 flex flex-wrap justify-center gap-3">{action}</div>}
    </div>
  );
}

export function Failure({
  title = t('That did not load'),
  onRetry,
  action,
  children,
}: Partial<EmptyProps> & { onRetry?(): void }): ReactNode {
  const retry = onRetry && (
    <Button icon={RotateCw} onClick={onRetry}>
      {t('Try again')}
    </Button>
  );
  return (
    <div role="alert">
      <Empty icon={CircleAlert} title={title} action={action ?? retry}>
        {children}
      </Empty>
    </div>
  );
}

const TONES = {
  info: 'bg-sky-400/10 text-sky-200',
  good: 'bg-green-400/10 text-green-200',
  warning: 'bg-amber-400/10 text-amber-200',
  error: 'bg-rose-400/10 text-rose-200',
};

/** A sentence or two in a tinted box. */
export function Note({
  tone = 'info',
  children,
}: {
  tone?: keyof typeof TONES;
  children: ReactNode;
}): ReactNode {
  return (
    <p
      role={tone === 'error' ? 'alert' : 'status'}
      className={`rounded-xl px-3 py-2 text-sm wrap-anywhere ${TONES[tone]}`}
    >
      {children}
    </p>
  );
}
