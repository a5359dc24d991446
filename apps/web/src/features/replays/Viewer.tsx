import type { Replay } from '@blokaz/engine';
import { GraduationCap, Pause, Play, Share2, Swords } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { createFollower } from '../../game/play/state.ts';
import { challengePath, reviewPath } from '../../game/replays/links.ts';
import { shareGame } from '../../game/replays/shareGame.ts';
import { hasEnded } from '../../game/runs/run.ts';
import { scriptOf } from '../../game/runs/script.ts';
import { GameScreen } from '../../game/screen/GameScreen.tsx';
import { Button, ButtonLink, IconButton } from '../../platform/ui/Button.tsx';
import { t, tIn } from '../../platform/words.ts';
import { challengeFields, challengeSlot } from '../classic/challenges/slot.ts';

const MOVE_MS = 700;
const SPEEDS = [1, 2, 4, 16];

interface ViewerProps {
  replay: Replay;
  /** Where Back leads if the player arrived by an outside link. */
  back: string;
  /** For a recorded game: its id, and a line on who played it and what was checked. */
  gameId?: bigint;
  note?: ReactNode;
  /** The game is still being played, so the viewer starts at its newest move and follows it. */
  isLive?: boolean;
  /** The player who is watching played this game. */
  isOwn?: boolean;
}

export function Viewer({
  replay,
  back,
  gameId,
  note,
  isLive = false,
  isOwn = false,
}: ViewerProps): ReactNode {
  const total = replay.moves.length;
  const script = useMemo(() => scriptOf(replay), [replay]);
  const last = useMemo(() => createFollower()(script), [script]);
  const review = useMemo(() => reviewPath(replay), [replay]);
  const isWhole = !isLive && total > 0;
  const [follow] = useState(createFollower);
  const [wanted, setWanted] = useState(isLive ? total : 0);
  const [isPaused, setPaused] = useState(false);
  const [speed, setSpeed] = useState(0);
  const at = Math.min(wanted, total);
  const isPlaying = !isPaused && (at < total || isLive);

  useEffect(() => {
    if (isPaused || at === total) return;
    const timer = setTimeout(() => setWanted(at + 1), MOVE_MS / SPEEDS[speed]!);
    return () => clearTimeout(timer);
  }, [at, total, isPaused, speed]);

  function toggle(): void {
    if (!isPlaying && at === total && !isLive) setWanted(0);
    setPaused(isPlaying);
  }

  function seek(to: number): void {
    setPaused(true);
    setWanted(to);
  }

  function clearOldResult(): void {
    const slot = challengeSlot(replay);
    if (hasEnded(slot.get())) slot.begin(challengeFields(replay));
  }

  const panel = (
    <>
      {note}
      <div className="-mx-1 -my-1 flex items-center gap-1">
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={
            isPlaying
              ? tIn('button that pauses a replay', 'Pause')
              : tIn('button that starts a replay', 'Play')
          }
          onClick={toggle}
        />
        <input
          type="range"
          dir="ltr"
          aria-label={tIn('slider over a replay’s moves', 'Move')}
          max={total}
          value={at}
          onChange={(event) => seek(event.target.valueAsNumber)}
          className="h-11 min-w-0 flex-1 cursor-pointer accent-gold"
        />
        <Button
          look="quiet"
          className="w-12 px-0!"
          aria-label={t('Speed: {speed}×', { speed: SPEEDS[speed]! })}
          onClick={() => setSpeed((speed + 1) % SPEEDS.length)}
        >
          {SPEEDS[speed]}×
        </Button>
        {isWhole && (
          <IconButton
            icon={Share2}
            label={t('Share')}
            onClick={() => shareGame(replay, last, { gameId: gameId?.toString(), isOwn })}
          />
        )}
      </div>
      {isWhole && (
        <div className="flex flex-wrap gap-2.5 *:flex-1 *:whitespace-nowrap">
          {review && (
            <ButtonLink icon={GraduationCap} href={review}>
              {tIn('button that opens the coach’s review of a game', 'Review')}
            </ButtonLink>
          )}
          <ButtonLink
            look="primary"
            icon={Swords}
            href={challengePath(replay, last.score)}
            onClick={clearOldResult}
          >
            {t('Try this deal')}
          </ButtonLink>
        </div>
      )}
    </>
  );

  return (
    <GameScreen
      mode={{
        title: isLive ? t('Watching live') : tIn('a recording of a game', 'Replay'),
        back,
        game: follow({ ...script, moves: script.moves.slice(0, at * 3) }),
        target: {
          label: isLive ? t('So far') : tIn('label of a game’s final score', 'Final'),
          score: last.score,
        },
        status: t('Move {at, number} of {total, number}', { at, total }),
        panel,
      }}
    />
  );
}
