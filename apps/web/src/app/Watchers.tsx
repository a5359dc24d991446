import { getParent } from '@blokaz/sdk';
import { Suspense, useEffect, type ReactNode } from 'react';
import type { Address } from 'viem';
import { useLocation } from 'wouter';
import { useStore } from 'zustand';
import { lazyScreen } from '../chain/lazyScreen.tsx';
import { useBeat, useBlokaz, useChainNow, useRead } from '../chain/reading/useRead.ts';
import { useErrands } from '../chain/sending/useErrand.ts';
import { sessions } from '../chain/server/savedSessions.ts';
import { usePlayer, useSession } from '../chain/wallets/player.ts';
import { playKeys } from '../chain/wallets/savedPlayKeys.ts';
import { leftGuest } from '../chain/wallets/wallets.ts';
import { useAffairs, type Affairs } from '../features/claims/useAffairs.ts';
import { useGuestsAffairs, useGuestsOwed } from '../features/claims/useGuestsOwed.ts';
import { useUnsent } from '../features/claims/useUnsent.ts';
import { commitment, isRanked } from '../features/classic/ranked/commitment.ts';
import { useRevealFleets } from '../features/duels/useRevealFleets.ts';
import { findCalls } from '../features/duels/words.ts';
import { pushOwner } from '../features/notifications/pushOwner.ts';
import { isUpgrade, isWaiting, useProposals } from '../features/operator/useProposals.ts';
import { useOpenSeats } from '../features/tournaments/arena/useOpenSeats.ts';
import { recordedSlot } from '../game/runs/driver.ts';
import { useBanner, type Banner } from '../platform/banners.ts';
import { useHost } from '../platform/farcaster/host.ts';
import { readText } from '../platform/storage/storage.ts';
import { useSaved } from '../platform/storage/useSaved.ts';
import { Boundary } from '../platform/ui/Boundary.tsx';
import { t } from '../platform/words.ts';

const UPGRADE = { text: t('An upgrade of Blokaz is queued'), href: '/upgrades' };

/** An Arena starts on time whoever is there, so its banner appears this long before the start. */
const ARENA_CALL_SECONDS = 120;

function findArenas({ tournaments, shutArenas }: Affairs, now: number): Banner[] {
  return tournaments.flatMap(({ id, terms, status, canFinalize, prizePool }) => {
    const { format, startTime, endTime } = terms;
    if (format !== 'arena' || status !== 'open' || now < startTime - ARENA_CALL_SECONDS) return [];
    const text =
      now < startTime ? t('Your tournament is about to start') : t('Your tournament is on');
    if (now < endTime) return [{ text, href: `/t/${id}/play` }];
    // The keeper should have scored the Arena by now. A turn that is never opened does not count, so tell the player.
    const waits = !canFinalize || shutArenas.includes(id);
    return prizePool > 0n && waits && now > endTime + ARENA_CALL_SECONDS
      ? [{ text: t('Your tournament waits to be scored'), href: `/t/${id}` }]
      : [];
  });
}

/** A banner for everything that needs the player's attention, most urgent first. */
function findBanners(
  affairs: Affairs & { isGuestOwed: boolean },
  player: Address,
  now: number,
): Banner[] {
  const { duels, challenges, dues, credits, isGuestOwed } = affairs;
  const isOwed = isGuestOwed || dues.length + credits.length > 0;
  return [
    ...findArenas(affairs, now),
    ...findCalls(duels, player, now).map(({ duel, text }) => ({ text, href: `/d/${duel.id}` })),

    ...(isOwed ? [{ text: t('You have a prize or refund to claim'), href: '/claims' }] : []),
    ...challenges.slice(0, 1).map(({ id }) => ({
      text: t('You are challenged to a fleet duel'),
      href: challenges.length > 1 ? '/duels?list=challenges' : `/d/${id}`,
    })),
  ];
}

const KeepGuestSheet = lazyScreen(
  async () => (await import('../features/people/guests/KeepGuest.tsx')).KeepGuestSheet,
);

const NewsBanner = lazyScreen(
  async () => (await import('../features/versus/NewsBanner.tsx')).NewsBanner,
);

function AskToKeepGuest(): ReactNode {
  const guest = useStore(leftGuest);
  const parent = useRead(['parent', guest], (blokaz) => getParent(blokaz, guest!), {
    enabled: guest !== undefined,
  });
  const close = (): void => leftGuest.setState(undefined, true);
  return (
    <Suspense>
      {guest && parent.data === null && <KeepGuestSheet guest={guest} onClose={close} />}
    </Suspense>
  );
}

function PlayerBanners({ player }: { player: Address }): null {
  const [path] = useLocation();
  const affairs = useAffairs(player).data;
  const isGuestOwed = Boolean(useGuestsOwed()?.length);
  const ofGuests = useGuestsAffairs() ?? [];
  const guestsDuels = ofGuests.flatMap(({ duels }) => duels);
  useRevealFleets([...(affairs?.duels ?? []), ...guestsDuels]);
  useOpenSeats(affairs?.tournaments ?? [], player);
  const now = useChainNow(10);
  const unsent = useUnsent(
    [
      { player, tournaments: affairs?.tournaments ?? [] },
      ...ofGuests.map(({ guest, tournaments }) => ({ player: guest, tournaments })),
    ],
    now,
  );
  // The claims page already lists the duels that need attention, so it gets no banners for them.
  const shown = affairs && { ...affairs, isGuestOwed, ...(path === '/claims' && { duels: [] }) };
  const forGuests = ofGuests.flatMap(({ guest, ...unsettled }) =>
    findBanners({ ...unsettled, dues: [], credits: [], isGuestOwed: false }, guest, now),
  );
  const earlier = useSaved(recordedSlot(useBlokaz(), player));
  const hasEarlier = !isRanked(useSaved(commitment)) && earlier?.status === 'playing';
  const [first, ...rest] = [
    ...unsent,
    ...(hasEarlier ? [{ text: t('Your ranked game is still open'), href: '/ranked' }] : []),
    ...(shown ? findBanners(shown, player, now) : []),
    ...forGuests,
  ].filter(({ href }) => href !== path);
  const more = {
    text: t(
      '{count, plural, one {# more thing waits for you} other {# more things wait for you}}',
      { count: rest.length },
    ),
    href: '/claims',
  };
  useBanner('first', first);
  useBanner('second', rest.length > 1 && path !== more.href ? more : rest[0]);
  return null;
}

/** Runs behind every screen: finds what needs a banner, and returns the unused fees of spent play keys. */
export function Watchers(): ReactNode {
  const blokaz = useBlokaz();
  const errands = useErrands();
  const player = usePlayer();
  const [path] = useLocation();
  const { player: connected, isFinding } = useSession();
  const caster = connected?.kind === 'farcaster' && connected;
  useEffect(() => {
    // If this silent sign-in fails, the player can still sign in from their profile.
    if (caster && blokaz.server)
      import('../features/people/greet.ts')
        .then(({ greet }) => greet(blokaz, caster))
        .catch(() => undefined);
  }, [blokaz, caster]);
  // An errand's result shows only on the screen where it ended, so clear finished errands on navigation.
  useEffect(() => () => errands.clear(() => true), [errands, path]);
  const keyHolders = useSaved(playKeys).keys.map((key) => `player:${key.player}`);
  useBeat(keyHolders, async () => {
    if (playKeys.get().keys.length === 0) return;
    const keeper = await import('../features/claims/spentKeys.ts').catch(() => undefined);
    await keeper?.retireSpentKeys(blokaz, errands);
  });
  useEffect(() => {
    if (readText('blokaz:lockboxes'))
      import('../chain/server/lockbox.ts')
        .then(({ refillLockboxes }) => refillLockboxes(blokaz))
        .catch(() => undefined);
  }, [blokaz]);

  const hasUpgrade = useProposals().data?.some((queued) => isWaiting(queued) && isUpgrade(queued));
  useBanner('upgrade', hasUpgrade ? UPGRADE : undefined);
  const hasSession = Object.values(useSaved(sessions).all).some(Boolean);
  useEffect(() => {
    if (!player || !hasSession) return;
    import('../features/language/follow.ts')
      .then(({ followLanguage }) => followLanguage(blokaz, player))
      .catch(() => undefined);
  }, [blokaz, player, hasSession]);
  const isInHost = useHost().host !== undefined;
  useEffect(() => {
    if (!blokaz.server || isFinding || !(isInHost || pushOwner.get())) return;
    import('../features/notifications/device.ts')
      .then((device) => (isInHost ? device.confirmHostToken : device.followPush)(blokaz))
      .catch(() => undefined);
  }, [blokaz, player, isFinding, isInHost]);
  return (
    player && (
      <>
        <PlayerBanners player={player} />
        <AskToKeepGuest />
        <Boundary fallback={null}>
          <Suspense>{hasSession && <NewsBanner />}</Suspense>
        </Boundary>
      </>
    )
  );
}
