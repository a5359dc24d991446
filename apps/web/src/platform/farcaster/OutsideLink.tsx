import type { MouseEvent, ReactNode } from 'react';
import { useHost } from './host.ts';

/** A link to another site. Inside Farcaster the client opens it. */
export function OutsideLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const { host } = useHost();
  function open(event: MouseEvent): void {
    if (!host) return;
    event.preventDefault();
    host.openUrl(href);
  }
  return (
    <a href={href} target="_blank" rel="noreferrer" className="link" onClick={open}>
      {children}
    </a>
  );
}
