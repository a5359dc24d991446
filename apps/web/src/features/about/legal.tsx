// An operator must have a lawyer read these texts. Keep the privacy text in step with `apps/server/src/db/schema`.
// They are in English only.
import type { ReactNode } from 'react';
import { TextPage, TITLES } from './parts.tsx';

const TERMS = {
  'Who may play': [
    'By using Blokaz you accept these terms. To pay an entry fee, a stake or prize money you must be 18 or over, and such contests must be lawful where you are. Checking that, and any tax on winnings, is up to you.',
  ],
  'Paid contests': [
    'You can lose all that you pay. A contest’s terms are on its page, and a contract applies them. The operator cannot reverse a payment or a result.',
    'A tenth of a tournament’s entry fees is kept back: half for the operator, and half for prizes in later tournaments. Duels have no such cut. You are refunded if a tournament is cancelled, has fewer than two players, or has no score, or if it has a sponsor and a pause kept paying players out. A duel’s loser can take their own stake back if the winner shows no fleet for a week.',
    'A paid contest also costs its network fees, which you buy with your entry. What you do not use comes back through the device that you entered on. The part that pays the operator for sending your entry and running your seat does not, even if the contest is refunded.',
    'Anyone can organise a tournament. The operator does not answer for what an organiser says or promises, even one who is marked as verified.',
  ],
  'What can go wrong': [
    'Nothing proves that an opponent is a person. An outage can cost you a turn, a score or a duel. The operator may pay network fees for you, and may stop.',
    'The contracts may have faults. Their owner can pause them, and can change them after a public delay, so you trust the owner with the money in them.',
    'Your wallet and your recovery codes are yours to keep safe. Nobody can restore them.',
  ],
  'Fair play': [
    'Do not pose as someone else, post what is unlawful or abusive, or pass a program off as a person. The operator may hide names, pictures, tournaments and games, and strike or ban players from the leaderboard. None of that takes away money that you are owed.',
  ],
  'No warranty': [
    'Blokaz is offered as it is. As far as the law allows, the operator is not liable for losses from using it. Your rights as a consumer are not affected.',
  ],
};

const PRIVACY = {
  'On your device': [
    'Your games, settings, progress, keys and your answer about your age are kept in this browser. Blokaz sets no cookies, and has no advertising or tracking scripts.',
  ],
  'In public, for good': [
    'The start of your ranked games, any that reach the top 50 or that you put there, and your tournaments, duels, payments and trophies are on a public blockchain, under your account. Nobody can delete them, and the server keeps a copy.',
  ],
  'On the server, until you delete it': [
    'Anyone can see your name, whom you follow, your best ranked games, your Daily results, and the pages of tournaments that you organise. If you sign in with Farcaster, that includes your username, picture and follows there.',
    'The server also keeps your progress, your time zone with each Daily, your guest lists, where to send your notifications and which were sent in the last 8 days, the duel that you last had on screen, and your reports until they are acted on, or for 30 days if they are dismissed. A sign-in lasts up to 90 days. An account that signed in only once, and has no name, Daily or game on the blockchain, is deleted after 180 days.',
    'In Settings you can download all of this, or delete it.',
  ],
  'On the server, in any case': [
    'A request whose network fee the operator paid is kept for 35 days, with your Farcaster account’s number or a scrambled form of your IP address. That is to limit abuse. The same goes for an attempt, a duel or a seat in an Arena, from its last move.',
    'A guest’s backups are kept encrypted, with nothing that says whose they are. If you delete your profile, a scrambled form of your account is kept, so that another device does not bring it back.',
    'If you took a seat through a guest list or a Farcaster account, that link is kept until the tournament is closed.',
    'Your Versus matches, with the time of each turn, and your rating are kept and shown to others. If you delete your profile, the games stay with no name. Your moves in a tournament that is played together are kept for good, and are public once their round closes. So that it can be checked, what the operator has hidden or verified is logged for good. The server’s logs and backups can name your account, and the operator decides how long to keep them.',
  ],
  'Who else sees you': [
    'Your IP address, and the country that it suggests, reach the hosts of this site and its server, the provider through which it reads the blockchain, and, in a tournament that is played together, drand, which deals the pieces. Notifications pass through Farcaster or your browser’s maker. A wallet that you connect by WalletConnect talks to Blokaz through Reown’s relay.',
  ],
};

export const TermsScreen = (): ReactNode => (
  <TextPage title={TITLES.terms} sections={TERMS} isEnglish />
);
export const PrivacyScreen = (): ReactNode => (
  <TextPage title={TITLES.privacy} sections={PRIVACY} isEnglish />
);
