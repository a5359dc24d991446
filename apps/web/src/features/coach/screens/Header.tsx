import { ChevronLeft } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useHostBack } from '../../../platform/farcaster/useHostBack.ts';
import { t } from '../../../platform/words.ts';

interface HeaderProps {
  title: string;
  back: string;
  children?: ReactNode;
}

/** The header of a view inside a review. Its back arrow goes up one view, where a `Page`'s would leave the review. */
export function Header({ title, back, children }: HeaderProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useHostBack(back);
  // The control that opened this view has been removed, so move the focus to the heading.
  useEffect(() => heading.current!.focus({ preventScroll: true }), []);
  return (
    <div className="flex items-center gap-1">
      <title>{`${title} · Blokaz`}</title>
      <Link
        href={back}
        aria-label={t('Back')}
        className="-ms-2 grid h-11 w-9 shrink-0 place-items-center rounded-xl text-muted hover:text-white"
      >
        <ChevronLeft size={26} className="rtl:-scale-x-100" />
      </Link>
      <h1 ref={heading} tabIndex={-1} className="min-w-0 flex-1 text-xl font-semibold outline-none">
        {title}
      </h1>
      {children}
    </div>
  );
}
