import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { OutsideLink } from '../../platform/farcaster/OutsideLink.tsx';
import { HAS_CHAIN, OPERATOR } from '../../platform/site.ts';
import { Card, Page } from '../../platform/ui/Page.tsx';

const PAGES = {
  About: '/about',
  Support: '/support',
  Terms: '/terms',
  Privacy: '/privacy',
  ...(HAS_CHAIN && { Statistics: '/stats' }),
};

export function AboutLinks(): ReactNode {
  return (
    <nav aria-label="About Blokaz" className="flex flex-wrap justify-center text-sm">
      {Object.entries(PAGES).map(([name, href]) => (
        <Link key={href} href={href} className="link grid min-h-11 place-items-center px-2">
          {name}
        </Link>
      ))}
    </nav>
  );
}

function Operator(): ReactNode {
  if (!OPERATOR) return 'Whoever runs this site, “the operator”, has not given their name.';
  const { name, contact } = OPERATOR;
  const isPage = contact.startsWith('https:');
  return (
    <>
      This site is run by <bdi className="text-white">{name}</bdi>, “the operator”. Reach them at{' '}
      <OutsideLink href={isPage ? contact : `mailto:${contact}`}>{contact}</OutsideLink>.
    </>
  );
}

/** A page of headed paragraphs, under the operator's name. */
export function TextPage({
  title,
  sections,
}: {
  title: string;
  sections: Record<string, string[]>;
}): ReactNode {
  return (
    <Page title={title} back="/profile">
      <p className="wrap-anywhere text-muted">
        <Operator />
      </p>
      {Object.entries(sections).map(([heading, paragraphs]) => (
        <Card key={heading} title={heading}>
          {paragraphs.map((words) => (
            <p key={words} className="text-sm text-slate-200">
              {words}
            </p>
          ))}
        </Card>
      ))}
      <AboutLinks />
    </Page>
  );
}
