import type { ComponentType } from 'react';
import { DailyScreen } from '../screens/play/DailyScreen.tsx';
import { PracticeScreen } from '../screens/play/PracticeScreen.tsx';
import { chainScreen, lazyScreen } from '../lazy/lazyScreen.tsx';

const LinkedReplay = lazyScreen(
  async () => (await import('../screens/replay/LinkedReplayScreen.tsx')).LinkedReplayScreen,
);

/** Every address in the app, under its section of the navigation bar. Links are public: keep them working. */
export const ROUTES = {
  Play: {
    '/': PracticeScreen,
    '/daily': DailyScreen,
    '/ranked': chainScreen(
      async () => (await import('../screens/play/RankedScreen.tsx')).RankedScreen,
    ),
    '/adventure': lazyScreen(
      async () => (await import('../screens/adventure/MapScreen.tsx')).MapScreen,
    ),
    '/adventure/:level': lazyScreen(
      async () => (await import('../screens/adventure/LevelScreen.tsx')).LevelScreen,
    ),
    '/relaxed': lazyScreen(
      async () => (await import('../screens/adventure/EndlessScreen.tsx')).EndlessScreen,
    ),
    '/today': lazyScreen(
      async () => (await import('../screens/today/TodayScreen.tsx')).TodayScreen,
    ),
    '/review': lazyScreen(
      async () => (await import('../screens/review/ReviewScreen.tsx')).ReviewScreen,
    ),
    '/deal/:code': lazyScreen(
      async () => (await import('../screens/play/ChallengeScreen.tsx')).ChallengeScreen,
    ),
    '/r/:code': LinkedReplay,
    '/replay': LinkedReplay,
  },
  Leaderboard: {
    '/leaderboard': chainScreen(
      async () => (await import('../screens/leaderboard/LeaderboardScreen.tsx')).LeaderboardScreen,
    ),
    '/g/:id': chainScreen(
      async () => (await import('../screens/replay/RecordedReplayScreen.tsx')).RecordedReplayScreen,
    ),
  },
  Tournaments: {
    '/tournaments': chainScreen(
      async () => (await import('../screens/tournaments/LobbyScreen.tsx')).LobbyScreen,
    ),
    '/tournaments/new': chainScreen(
      async () => (await import('../screens/tournaments/create/CreateScreen.tsx')).CreateScreen,
    ),
    '/t/:id': chainScreen(
      async () => (await import('../screens/tournaments/TournamentScreen.tsx')).TournamentScreen,
    ),
    '/t/:id/edit': chainScreen(
      async () => (await import('../screens/tournaments/EditScreen.tsx')).EditScreen,
    ),
    '/t/:id/compare': chainScreen(
      async () => (await import('../screens/arena/CompareScreen.tsx')).CompareScreen,
    ),
    '/t/:id/play': chainScreen(
      async () => (await import('../screens/play/AttemptScreen.tsx')).AttemptScreen,
    ),
    '/claims': chainScreen(
      async () => (await import('../screens/tournaments/ClaimsScreen.tsx')).ClaimsScreen,
    ),
  },
  Duels: {
    '/duels': lazyScreen(
      async () => (await import('../screens/duels/DuelsScreen.tsx')).DuelsScreen,
    ),
    '/duels/computer': lazyScreen(
      async () => (await import('../screens/duels/ComputerDuelScreen.tsx')).ComputerDuelScreen,
    ),
    '/duels/new': chainScreen(
      async () => (await import('../screens/duels/NewDuelScreen.tsx')).NewDuelScreen,
    ),
    '/d/:id': chainScreen(async () => (await import('../screens/duels/DuelScreen.tsx')).DuelScreen),
  },
  Profile: {
    '/profile': lazyScreen(
      async () => (await import('../screens/profile/ProfileScreen.tsx')).ProfileScreen,
    ),
    '/p/:address': chainScreen(
      async () => (await import('../screens/profile/PlayerScreen.tsx')).PlayerScreen,
    ),
    '/friends': chainScreen(
      async () => (await import('../screens/profile/FriendsScreen.tsx')).FriendsScreen,
    ),
    '/settings': lazyScreen(
      async () => (await import('../screens/settings/SettingsScreen.tsx')).SettingsScreen,
    ),
    '/about': lazyScreen(async () => (await import('../screens/about/texts.tsx')).AboutScreen),
    '/support': lazyScreen(async () => (await import('../screens/about/texts.tsx')).SupportScreen),
    '/terms': lazyScreen(async () => (await import('../screens/about/texts.tsx')).TermsScreen),
    '/privacy': lazyScreen(async () => (await import('../screens/about/texts.tsx')).PrivacyScreen),
    '/stats': chainScreen(
      async () => (await import('../screens/about/StatsScreen.tsx')).StatsScreen,
    ),
    '/upgrades': chainScreen(
      async () => (await import('../screens/about/UpgradeScreen.tsx')).UpgradeScreen,
    ),
    '/admin': chainScreen(
      async () => (await import('../screens/admin/AdminScreen.tsx')).AdminScreen,
    ),
  },
} satisfies Record<string, Record<string, ComponentType>>;
