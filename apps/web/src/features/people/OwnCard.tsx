import { faceOf } from '@blokaz/look';
import { AtSign, IdCard, LogIn, Pencil, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { appError } from '../../chain/appError.ts';
import { usePerson } from '../../chain/names/names.ts';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { sessions } from '../../chain/server/savedSessions.ts';
import { openSession, sessionName } from '../../chain/server/session.ts';
import { SignInNote } from '../../chain/server/SignInNote.tsx';
import { useServerMutation } from '../../chain/server/useServerMutation.tsx';
import { useSession, type Player } from '../../chain/wallets/player.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Button, ButtonLink } from '../../platform/ui/Button.tsx';
import { Hero } from '../../platform/ui/Hero.tsx';
import { t } from '../../platform/words.ts';
import { NameSheet } from './NameSheet.tsx';
import { Portrait } from './Portrait.tsx';

/** For a player whose wallet is not among their Farcaster account's verified addresses. */
function UseFarcasterName(): ReactNode {
  const { run, isPending, failure } = useServerMutation(async (blokaz, player) => {
    const { fid } = await openSession(blokaz, player, { mayPrompt: true, needsWallet: true });
    if (!fid) throw appError('farcaster-down.unconfirmed');
  });
  return (
    <>
      <Button look="primary" icon={AtSign} busy={isPending} onClick={run}>
        {t('Use my Farcaster name')}
      </Button>
      {failure || <SignInNote needsWallet />}
    </>
  );
}

function SignIn({ wasDeleted }: { wasDeleted: boolean }): ReactNode {
  const { run, isPending, failure } = useServerMutation((blokaz, player) =>
    openSession(blokaz, player, { mayPrompt: true, startsAgain: true }),
  );
  return (
    <>
      <Button icon={LogIn} busy={isPending} onClick={run}>
        {wasDeleted ? t('Start a new profile') : t('Sign in')}
      </Button>
      {failure || <SignInNote />}
    </>
  );
}

function Own({ player }: { player: Player }): ReactNode {
  const blokaz = useBlokaz();
  const { server } = blokaz;
  const session = useSaved(sessions).all[sessionName(blokaz, player.address)];
  const isSignedOut = player.kind === 'guest' ? session === null : !session;
  const person = usePerson(player.address);
  const [isRenaming, setRenaming] = useState(false);

  const mayRename = server && !person.isPending && !person.name.startsWith('@');
  return (
    <Hero colorId={faceOf(person.owner)[0]!}>
      <Portrait person={person}>
        {!server && t('This site has no server, so it has no chosen names or friends.')}
        {mayRename && (
          <button
            type="button"
            className="link -my-2 flex min-h-11 items-center gap-1"
            onClick={() => setRenaming(true)}
          >
            <Pencil size={14} />
            {t('Change name')}
          </button>
        )}
      </Portrait>
      {mayRename && player.kind === 'farcaster' && session !== null && !session?.fid ? (
        <UseFarcasterName />
      ) : (
        server && !person.isPending && isSignedOut && <SignIn wasDeleted={session === null} />
      )}
      <div className="flex flex-wrap gap-3 *:flex-1 *:basis-28">
        {server && (
          <ButtonLink href="/friends" icon={Users}>
            {t('Friends')}
          </ButtonLink>
        )}
        <ButtonLink href={`/p/${person.owner}`} icon={IdCard}>
          {t('Public page')}
        </ButtonLink>
      </div>
      {isRenaming && <NameSheet person={person} onClose={() => setRenaming(false)} />}
    </Hero>
  );
}

/** The player's own name and picture, as everyone else sees them. */
export function OwnCard(): ReactNode {
  const { player } = useSession();
  return player && <Own key={player.address} player={player} />;
}
