import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import { OutsideLink } from '../../platform/farcaster/OutsideLink.tsx';
import { LANGUAGE } from '../../platform/language.ts';
import { rich } from '../../platform/rich.tsx';
import { HAS_CHAIN, OPERATOR } from '../../platform/site.ts';
import { Card, Page } from '../../platform/ui/Page.tsx';
import { t, tIn } from '../../platform/words.ts';
import { EnglishOnly } from './EnglishOnly.tsx';

/** Each page's title, by its path. */
export const TITLES = {
  about: tIn('page about Blokaz', 'About'),
  support: tIn('page for getting help', 'Support'),
  terms: tIn('the site’s terms of use', 'Terms'),
  privacy: t('Privacy'),
  ...(HAS_CHAIN && { stats: t('Statistics') }),
};

export function AboutLinks(): ReactNode {
  return (
    <nav aria-label={t('About Blokaz')} className="flex flex-wrap justify-center text-sm">
      {Object.entries(TITLES).map(([path, name]) => (
        <Link key={path} href={`/${path}`} className="link grid min-h-11 place-items-center px-2">
          {name}
        </Link>
      ))}
    </nav>
  );
}

function Operator(): ReactNode {
  if (!OPERATOR) return t('Whoever runs this site, “the operator”, has not given their name.');
  const { name, contact } = OPERATOR;
  const isPage = contact.startsWith('https:');
  return rich('This site is run by {name}, “the operator”. Reach them at {contact}.', {
    name: <bdi className="text-white">{name}</bdi>,
    contact: (
      <OutsideLink href={isPage ? contact : `mailto:${contact}`}>
        <bdi>{contact}</bdi>
      </OutsideLink>
    ),
  });
}

/** A page of headed paragraphs, under the operator's name. */
export function TextPage({
  title,
  sections,
  isEnglish,
}: {
  title: string;
  sections: Record<string, string[]>;
  /** The sections are not translated. */
  isEnglish?: boolean;
}): ReactNode {
  const Content = isEnglish ? EnglishOnly : Fragment;
  return (
    <Page title={title} back="/profile">
      <Content>
        <p lang={LANGUAGE} dir="auto" className="wrap-anywhere text-muted">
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
      </Content>
      <AboutLinks />
    </Page>
  );
}
