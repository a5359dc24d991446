import type { ComponentType } from 'react';
import { chainScreen, lazyScreen } from '../chain/lazyScreen.tsx';
import { ClassicScreen, RankedScreen } from '../features/classic/ClassicScreen.tsx';

const LinkedReplay = lazyScreen(
  async () => (await import('../features/replays/LinkedReplayScreen.tsx')).LinkedReplayScreen,
);

/** Every route, under its section of the navigation bar. Links are public, so keep old ones working. */
export const ROUTES = {
  Play: {
    '/': ClassicScreen,
    '/daily': lazyScreen(
      async () => (await import('../features/daily/DailyScreen.tsx')).DailyScreen,
    ),
    '/ranked': RankedScreen,
    '/adventure': lazyScreen(
      async () => (await import('../features/adventure/screens/MapScreen.tsx')).MapScreen,
    ),
    '/adventure/:level': lazyScreen(
      async () => (await import('../features/adventure/screens/LevelScreen.tsx')).LevelScreen,
    ),
    '/relaxed': lazyScreen(
      async () => (await import('../features/adventure/screens/EndlessScreen.tsx')).EndlessScreen,
    ),
    '/today': lazyScreen(
      async () => (await import('../features/rewards/today/TodayScreen.tsx')).TodayScreen,
    ),
    '/review': lazyScreen(
      async () => (await import('../features/coach/screens/ReviewScreen.tsx')).ReviewScreen,
    ),
    '/deal/:code': lazyScreen(
      async () =>
        (await import('../features/classic/challenges/ChallengeScreen.tsx')).ChallengeScreen,
    ),
    '/r/:code': LinkedReplay,
    '/replay': LinkedReplay,
  },
  Versus: {
    '/versus': lazyScreen(
      async () => (await import('../features/versus/VersusScreen.tsx')).VersusScreen,
    ),
    '/v/program/:view?': lazyScreen(
      async () => (await import('../features/versus/ProgramScreen.tsx')).ProgramScreen,
    ),
    '/v/:id/:view?': chainScreen(
      async () => (await import('../features/versus/MatchScreen.tsx')).MatchScreen,
      undefined,
      true,
    ),
    '/duels': lazyScreen(
      async () => (await import('../features/duels/DuelsScreen.tsx')).DuelsScreen,
    ),
    '/duels/computer': lazyScreen(
      async () => (await import('../features/duels/ComputerDuelScreen.tsx')).ComputerDuelScreen,
    ),
    '/duels/new': chainScreen(
      async () => (await import('../features/duels/NewDuelScreen.tsx')).NewDuelScreen,
    ),
    '/d/:id': chainScreen(
      async () => (await import('../features/duels/DuelScreen.tsx')).DuelScreen,
    ),
  },
  Leaderboard: {
    '/leaderboard': chainScreen(
      async () =>
        (await import('../features/classic/leaderboard/LeaderboardScreen.tsx')).LeaderboardScreen,
    ),
    '/g/:id': chainScreen(
      async () =>
        (await import('../features/replays/RecordedReplayScreen.tsx')).RecordedReplayScreen,
    ),
  },
  Tournaments: {
    '/tournaments': chainScreen(
      async () => (await import('../features/tournaments/LobbyScreen.tsx')).LobbyScreen,
    ),
    '/tournaments/new': chainScreen(
      async () => (await import('../features/tournaments/create/CreateScreen.tsx')).CreateScreen,
    ),
    '/t/:id': chainScreen(
      async () =>
        (await import('../features/tournaments/page/TournamentScreen.tsx')).TournamentScreen,
    ),
    '/s/:id': chainScreen(
      async () => (await import('../features/tournaments/SeriesScreen.tsx')).SeriesScreen,
    ),
    '/t/:id/edit': chainScreen(
      async () => (await import('../features/tournaments/organise/EditScreen.tsx')).EditScreen,
    ),
    '/t/:id/compare': chainScreen(
      async () => (await import('../features/tournaments/arena/CompareScreen.tsx')).CompareScreen,
    ),
    '/t/:id/play': chainScreen(
      async () => (await import('../features/tournaments/play/AttemptScreen.tsx')).AttemptScreen,
    ),
    '/claims': chainScreen(
      async () => (await import('../features/claims/ClaimsScreen.tsx')).ClaimsScreen,
    ),
  },

  Profile: {
    '/profile': lazyScreen(
      async () => (await import('../features/profile/ProfileScreen.tsx')).ProfileScreen,
    ),
    '/p/:address': chainScreen(
      async () => (await import('../features/profile/PlayerScreen.tsx')).PlayerScreen,
    ),
    '/friends': chainScreen(
      async () => (await import('../features/profile/FriendsScreen.tsx')).FriendsScreen,
    ),
    '/settings': lazyScreen(
      async () => (await import('./settings/SettingsScreen.tsx')).SettingsScreen,
    ),
    '/about': lazyScreen(async () => (await import('../features/about/texts.tsx')).AboutScreen),
    '/support': lazyScreen(async () => (await import('../features/about/texts.tsx')).SupportScreen),
    '/terms': lazyScreen(async () => (await import('../features/about/legal.tsx')).TermsScreen),
    '/privacy': lazyScreen(async () => (await import('../features/about/legal.tsx')).PrivacyScreen),
    '/stats': chainScreen(
      async () => (await import('../features/operator/StatsScreen.tsx')).StatsScreen,
    ),
    '/upgrades': chainScreen(
      async () => (await import('../features/operator/UpgradeScreen.tsx')).UpgradeScreen,
    ),
    '/admin': chainScreen(
      async () => (await import('../features/operator/console/AdminScreen.tsx')).AdminScreen,
    ),
  },
} satisfies Record<string, Record<string, ComponentType>>;
