import { ChevronLeft } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import { useHostBack } from '../farcaster/useHostBack.ts';
import { t } from '../words.ts';
import { useCameFrom } from './trail.ts';

/** Links to the screen that the player came from, or to `href` if they arrived by an outside link. */
export function BackLink({ href: fallback }: { href: string }): ReactNode {
  const href = useCameFrom() ?? fallback;
  useHostBack(href);
  return (
    <Link
      href={href}
      aria-label={t('Back')}
      className="-ms-2 grid h-11 w-9 shrink-0 place-items-center rounded-xl text-muted hover:text-white"
    >
      <ChevronLeft size={26} className="rtl:-scale-x-100" />
    </Link>
  );
}

/** Points the Farcaster host's back control at the home screen, on a page that has no back arrow. */
function HostBackHome(): null {
  useHostBack('/');
  return null;
}

interface PageProps extends Omit<ComponentProps<'div'>, 'title'> {
  title: string;
  /** Where the back arrow leads if the player arrived by an outside link. Top-level pages have none. */
  back?: string;
  actions?: ReactNode;
}

/** The layout of a screen that scrolls. Every screen but the game boards uses it. */
export function Page({ title, back, actions, children, ...props }: PageProps): ReactNode {
  return (
    <div className="relative h-full overflow-y-auto overscroll-contain" {...props}>
      <title>{`${title} · Blokaz`}</title>
      <div className="mx-auto flex max-w-2xl flex-col gap-4 px-4 pt-2 pb-8 wide:pt-6">
        <div className="flex min-h-11 flex-wrap items-center gap-x-1">
          {back ? <BackLink href={back} /> : <HostBackHome />}
          <h1
            dir="auto"
            className="min-w-0 flex-1 basis-28 text-[length:min(1.5rem,max(24px,9vw))]/[1.33] font-semibold wrap-anywhere rtl:text-right"
          >
            {title}
          </h1>
          {actions}
        </div>
        {children}
      </div>
    </div>
  );
}

export function Card({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <section className="grid grid-cols-1 gap-3 rounded-2xl bg-panel p-4">
      {title && <h2 className="text-lg font-semibold">{title}</h2>}
      {children}
    </section>
  );
}

/** A row of labelled figures. */
export function Figures({ figures }: { figures: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="flex flex-wrap justify-around gap-2 text-center">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label} className="flex flex-col-reverse justify-end">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-lg leading-tight font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A card that opens on request. */
export function Fold({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={open} className="rounded-2xl bg-panel">
      <summary className="cursor-pointer rounded-2xl px-4 py-3 font-semibold marker:text-muted">
        {title}
      </summary>
      <div className="grid grid-cols-1 gap-3 px-4 pb-4">{children}</div>
    </details>
  );
}

/** A list's row that leads somewhere. */
export function RowLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link
      href={href}
      className="flex items-center gap-3 rounded-xl bg-panel px-3 py-2.5 hover:bg-raised"
    >
      {children}
    </Link>
  );
}
