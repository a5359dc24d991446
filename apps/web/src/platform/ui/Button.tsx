import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';

const LOOKS = {
  primary: 'bg-gold text-ink shadow-[0_3px_0_var(--gold-edge)] hover:brightness-110',
  secondary: 'bg-raised text-white shadow-[0_3px_0_var(--raised-edge)] hover:bg-slate-600',
  danger: 'bg-rose-600 text-rose-50 shadow-[0_3px_0_var(--color-rose-900)] hover:bg-rose-700',
  quiet: 'text-muted hover:bg-panel hover:text-white',
};

interface Look {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
}

function classes({ look = 'secondary', className = '' }: Look): string {
  return `inline-flex min-h-11 cursor-pointer items-center justify-center gap-1.5 rounded-xl px-3.5 leading-tight font-semibold transition-colors select-none active:translate-y-0.5 disabled:cursor-default disabled:opacity-55 ${LOOKS[look]} ${className}`;
}

export function Button({
  look,
  icon: Icon,
  className,
  children,
  busy = false,
  disabled,
  ...props
}: Look & ComponentProps<'button'> & { busy?: boolean }): ReactNode {
  return (
    <button
      type="button"
      className={classes({ look, className })}
      disabled={busy || disabled}
      {...props}
    >
      {busy ? (
        <LoaderCircle size={18} className="shrink-0 animate-spin" />
      ) : (
        Icon && <Icon size={18} className="shrink-0" />
      )}
      {children}
    </button>
  );
}

export function ButtonLink({
  href,
  onClick,
  icon: Icon,
  children,
  ...look
}: Look & { href: string; onClick?(): void }): ReactNode {
  return (
    <Link href={href} onClick={onClick} className={classes(look)}>
      {Icon && <Icon size={18} className="shrink-0" />}
      {children}
    </Link>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...props
}: { icon: LucideIcon; label: string } & ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className="grid h-11 w-10 shrink-0 cursor-pointer place-items-center rounded-xl text-muted hover:bg-panel hover:text-white disabled:cursor-default disabled:opacity-35"
      {...props}
    >
      <Icon size={21} />
    </button>
  );
}
