import * as api from '@blokaz/api';
import { ABOUT_LIMITS, readLink } from '@blokaz/api';
import { getTournament, type Tournament } from '@blokaz/sdk';
import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation, useParams, useSearchParams } from 'wouter';
import { ActingAs } from '../../../chain/names/ActingAs.tsx';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { parseId, useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { callAs } from '../../../chain/server/session.ts';
import { SignInNote } from '../../../chain/server/SignInNote.tsx';
import { useServerMutation } from '../../../chain/server/useServerMutation.tsx';
import { useAccounts } from '../../../chain/wallets/accounts.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button, ButtonLink } from '../../../platform/ui/Button.tsx';
import { Field } from '../../../platform/ui/Field.tsx';
import { FileButton } from '../../../platform/ui/FileButton.tsx';
import { Card, Page } from '../../../platform/ui/Page.tsx';
import { Empty, Note } from '../../../platform/ui/states.tsx';
import { TextArea } from '../../../platform/ui/TextArea.tsx';
import type { Typed } from '../../../platform/ui/typed.ts';
import { t } from '../../../platform/words.ts';
import { logoUrl, useAbout, type About } from '../about.ts';
import { readLogo, type Logo } from './logo.ts';

const overBy = (text: string, most: number): string | undefined =>
  text.length > most
    ? t(
        'This has {count, plural, one {# character} other {# characters}}, and the limit is {most, number}.',
        { count: text.length, most },
      )
    : undefined;

/** @param source The tournament whose page fills the form: this one, or the earlier one that it repeats. */
function Form({
  tournament,
  source,
  about,
}: Record<'tournament' | 'source', Tournament> & { about: About }): ReactNode {
  const blokaz = useBlokaz();
  const [, navigate] = useLocation();
  const [words, setWords] = useState({
    description: about.description,
    link: about.link,
    sponsors: about.sponsors,
  });
  // `undefined` while the logo is unchanged, and `null` once it is removed.
  const [logo, setLogo] = useState<Logo | null>();
  const [logoError, setLogoError] = useState<string>();
  const kept = about.logo && logoUrl(blokaz, source, about.logo);
  const shown = logo === undefined ? kept : logo?.preview;
  const errors = {
    description: overBy(words.description, ABOUT_LIMITS.description),
    sponsors: overBy(words.sponsors, ABOUT_LIMITS.sponsors),
    link:
      readLink(words.link) === undefined
        ? t(
            'Enter a web address of up to {count, plural, one {# character} other {# characters}}, such as example.com.',
            { count: ABOUT_LIMITS.link },
          )
        : undefined,
  };
  const field = (
    name: keyof typeof words,
  ): { value: string; error?: string; onChange(text: string): void } => ({
    value: words[name],
    error: errors[name],
    onChange: (text) => setWords({ ...words, [name]: text }),
  });
  function take({ value, error }: Typed<Logo>): void {
    setLogoError(error);
    if (value) setLogo(value);
  }
  const { run, isPending, failure } = useServerMutation(
    async (chain, player) => {
      const isCopied = logo === undefined && kept && source.id !== tournament.id;
      const sent = isCopied ? (await readLogo(await (await fetch(kept)).blob())).value : logo;
      const page = { ...words, id: tournament.id, logo: sent && sent.pixels };
      await callAs(chain, player, api.setAbout, page, { mayPrompt: true });
    },
    () => {
      toast(t('The page is saved'));
      navigate(`/t/${tournament.id}`, { replace: true });
    },
  );

  return (
    <>
      {source.id !== tournament.id && (
        <Note tone="good">{t('It is created. Save to give it the last one’s page too.')}</Note>
      )}
      <Card>
        <div className="flex flex-wrap items-center gap-3">
          {shown && <img src={shown} alt={t('Logo')} className="size-16 rounded-xl" />}
          <FileButton
            accept="image/png,image/jpeg,image/webp,image/gif"
            onFile={(file) => void readLogo(file).then(take)}
          >
            {t('Choose a logo')}
          </FileButton>
          {shown && (
            <Button look="quiet" onClick={() => setLogo(null)}>
              {t('Remove')}
            </Button>
          )}
        </div>
        {logoError && <Note tone="error">{logoError}</Note>}
        <TextArea label={t('Description')} dir="auto" rows={6} {...field('description')} />
        <Field
          // Not translated: it is a web address.
          placeholder="example.com"
          label={t('Link')}
          dir="ltr"
          inputMode="url"
          {...field('link')}
        />
        <Field label={t('Sponsors')} dir="auto" hint={t('Whom to thank')} {...field('sponsors')} />
        {tournament.series && (
          <p className="text-xs text-muted">{t('Every round of the series shows this.')}</p>
        )}
      </Card>
      {failure}
      <Button
        look="primary"
        busy={isPending}
        disabled={Object.values(errors).some(Boolean)}
        onClick={run}
      >
        {t('Save page')}
      </Button>
      <SignInNote needsWallet />
    </>
  );
}

export function EditScreen(): ReactNode {
  const id = parseId(useParams().id) ?? 0n;
  const from = parseId(useSearchParams()[0].get('from')) ?? id;
  const { server } = useBlokaz();
  const { all: accounts } = useAccounts();
  const about = useAbout(from);
  const query = useRead(['editing', id, from], (blokaz) =>
    Promise.all([getTournament(blokaz, id), getTournament(blokaz, from)]),
  );
  return (
    <Page title={t('Logo and description')} back={`/t/${id}`}>
      <Loaded query={query}>
        {([tournament, source]) =>
          server && tournament && source && accounts.includes(tournament.creator) ? (
            <Loaded query={about}>
              {(found) => (
                <ActingAs account={tournament.creator}>
                  <Form tournament={tournament} source={source} about={found} />
                </ActingAs>
              )}
            </Loaded>
          ) : (
            <Empty
              icon={Lock}
              title={
                server
                  ? t('Only its organiser can change this page')
                  : t('This site has no server to keep a page')
              }
              action={<ButtonLink href={`/t/${id}`}>{t('See the tournament')}</ButtonLink>}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
