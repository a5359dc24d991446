import { Blocks, Medal, Swords, Trophy, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, matchRoute, useLocation, useRouter } from 'wouter';
import { Logo } from '../platform/ui/Logo.tsx';
import { ROUTES } from './routes.ts';

const ICONS = {
  Play: Blocks,
  Versus: Swords,
  Leaderboard: Medal,
  Tournaments: Trophy,
  Profile: UserRound,
};

export function NavBar(): ReactNode {
  const [location] = useLocation();
  const { parser } = useRouter();
  return (
    <nav
      aria-label="Main"
      className="snug flex bg-well pb-(--safe-bottom) wide:order-first wide:flex-col wide:justify-center wide:px-1 lg:wide:w-52 lg:wide:justify-start lg:wide:gap-1 lg:wide:p-4"
    >
      <span className="hidden px-3 pt-2 pb-6 lg:wide:block">
        <Logo withName />
      </span>
      {Object.entries(ICONS).map(([name, Icon]) => {
        const paths = Object.keys(ROUTES[name as keyof typeof ICONS]);
        return (
          <Link
            key={name}
            href={paths[0]!}
            aria-current={
              paths.some((path) => matchRoute(parser, path, location)[0]) ? 'page' : undefined
            }
            className="flex h-12 min-w-0 flex-auto flex-col items-center justify-center rounded-xl px-1 text-[length:min(0.6875rem,max(11px,3.3vmin))] font-medium text-muted -outline-offset-2 hover:text-white aria-[current]:text-gold wide:h-14 wide:flex-none lg:wide:h-12 lg:wide:flex-row lg:wide:justify-start lg:wide:gap-3 lg:wide:px-3 lg:wide:text-base lg:wide:aria-[current]:bg-panel"
          >
            <Icon size={21} className="shrink-0" />
            <span className="max-w-full truncate">{name}</span>
          </Link>
        );
      })}
    </nav>
  );
}
