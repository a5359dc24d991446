import { Blocks, Medal, Swords, Trophy, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, matchRoute, useLocation, useRouter } from 'wouter';
import { Logo } from '../platform/ui/Logo.tsx';
import { tIn } from '../platform/words.ts';
import { ROUTES } from './routes.ts';

const SECTIONS = {
  Play: { name: tIn('tab in the main bar, which has little room', 'Play'), Icon: Blocks },
  Versus: { name: tIn('tab in the main bar, which has little room', 'Versus'), Icon: Swords },
  Leaderboard: {
    name: tIn('tab in the main bar, which has little room', 'Leaderboard'),
    Icon: Medal,
  },
  Tournaments: {
    name: tIn('tab in the main bar, which has little room', 'Tournaments'),
    Icon: Trophy,
  },
  Profile: { name: tIn('tab in the main bar, which has little room', 'Profile'), Icon: UserRound },
};

export function NavBar(): ReactNode {
  const [location] = useLocation();
  const { parser } = useRouter();
  return (
    <nav
      aria-label={tIn('name of the main navigation bar', 'Main')}
      className="snug flex bg-well pb-(--safe-bottom) wide:order-first wide:flex-col wide:justify-center wide:px-1 lg:wide:w-52 lg:wide:justify-start lg:wide:gap-1 lg:wide:p-4"
    >
      <span className="hidden px-3 pt-2 pb-6 lg:wide:block">
        <Logo withName />
      </span>
      {Object.entries(SECTIONS).map(([id, { name, Icon }]) => {
        const paths = Object.keys(ROUTES[id as keyof typeof SECTIONS]);
        return (
          <Link
            key={id}
            href={paths[0]!}
            aria-current={
              paths.some((path) => matchRoute(parser, path, location)[0]) ? 'page' : undefined
            }
            className="flex min-h-12 min-w-0 flex-auto flex-col items-center justify-center rounded-xl px-1 text-[length:min(0.6875rem,max(11px,3.3vmin))] font-medium text-muted -outline-offset-2 hover:text-white aria-[current]:text-gold wide:min-h-14 wide:flex-none lg:wide:min-h-12 lg:wide:flex-row lg:wide:justify-start lg:wide:gap-3 lg:wide:px-3 lg:wide:text-base lg:wide:aria-[current]:bg-panel"
          >
            <Icon size={21} className="shrink-0" />
            <span className="max-w-full text-center wrap-anywhere lg:wide:text-start">{name}</span>
          </Link>
        );
      })}
    </nav>
  );
}
