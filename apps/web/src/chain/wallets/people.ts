// Which person on this device an account belongs to. A person has guests, and perhaps a wallet.
import type { Address } from 'viem';
import { currentPerson, devicePeople } from '../../platform/storage/personal.ts';
import { readText } from '../../platform/storage/storage.ts';
import { guests, isGuest, markGuest } from './guests.ts';

/** An earlier release kept one person's data, and noted with their progress which wallet was theirs. */
function readReleasedOwner(): Record<string, string> {
  const wallet = /"wallet":"(0x\w+)"/.exec(readText('blokaz:progress') ?? '')?.[1];
  return wallet ? { [wallet]: '' } : {};
}

function readAccounts(): Record<string, string> {
  const { byAccount } = devicePeople.get();
  if (Object.keys(byAccount).length > 0) return byAccount;
  return {
    ...readReleasedOwner(),
    ...Object.fromEntries(
      guests
        .get()
        .all.filter(({ isUsed }) => isUsed)
        .slice(-1)
        .map(({ address }) => [address, '']),
    ),
  };
}

function save(byAccount: Record<string, string>, last: string): void {
  devicePeople.update(() => ({ version: 1, last, byAccount }));
  if (currentPerson.getState() !== last) currentPerson.setState(last, true);
}

const hasNotPlayed = (account: string): boolean =>
  guests.get().all.some(({ address, isUsed }) => address === account && !isUsed);

/**
 * Shows the data of the person whose account this is. A new account joins the person who is playing
 * if it can be theirs: a wallet joins someone who has only guests, and a guest joins someone who has
 * not played under any account. Otherwise it is somebody new.
 */
export function switchPersonTo(account: Address): void {
  const known = readAccounts();
  if (account in known) return save(known, known[account]!);
  const current = currentPerson.getState();
  // A guest that has not played is nobody, and will be somebody new if it comes back.
  const kept = Object.entries(known).filter(
    ([other, person]) => person !== current || !hasNotPlayed(other),
  );
  const theirs = kept.filter(([, person]) => person === current).map(([other]) => other);
  const canJoin = isGuest(account) ? theirs.length === 0 : theirs.every(isGuest);
  const person = canJoin ? current : account;
  save({ ...Object.fromEntries(kept), [account]: person }, person);
}

/** Notes that a guest is linked to a wallet. That settles whether the playing wallet is the same person. */
export function noteParent(guest: Address, parent: Address, wallet: Address): void {
  markGuest(guest, { parent });
  const known = readAccounts();
  if (parent !== wallet) return keepApart(wallet, guest);
  if (known[guest] !== known[wallet])
    save({ ...known, [guest]: known[wallet]! }, currentPerson.getState());
}

/** Takes back the guess that a wallet and a guest are one person. Whichever came later becomes somebody new. */
export function keepApart(wallet: Address, guest: Address): void {
  const known = readAccounts();
  if (known[wallet] !== known[guest]) return;
  const later = Object.keys(known).findLast((account) => account === wallet || account === guest)!;
  const parted = { ...known, [later]: `${later}${Date.now()}` };
  save(parted, parted[wallet]!);
}

/** This device's guests that have played, and are the same person as this account. */
export function findOwnGuests(account: Address): Address[] {
  const known = readAccounts();
  return guests
    .get()
    .all.filter(
      ({ address, isUsed }) => isUsed && address !== account && known[address] === known[account],
    )
    .map(({ address }) => address);
}

/** A wallet that connects after a guest is taken for the same person, but gets none of their data until they say so. */
export const isGuessed = (account: Address): boolean =>
  !isGuest(account) &&
  guests
    .get()
    .all.some(({ address, parent }) => !parent && findOwnGuests(account).includes(address));

/** Whether the data that this tab shows is this account's. Work that began before a switch must check. */
export const isCurrentPerson = (account: Address): boolean =>
  (readAccounts()[account] ?? '') === currentPerson.getState();

export const personOf = (account: Address): string | undefined => readAccounts()[account];
