import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { FromLink } from '../../game/replays/FromLink.tsx';
import { isOwnReplay } from '../../game/replays/ownReplays.ts';
import { Viewer } from './Viewer.tsx';

export function LinkedReplayScreen(): ReactNode {
  const fragment = useLocationProperty(() => location.hash.slice(1));
  const { code = fragment } = useParams<{ code?: string }>();
  return (
    <FromLink code={code}>
      {(replay) => <Viewer key={code} replay={replay} back="/" isOwn={isOwnReplay(replay)} />}
    </FromLink>
  );
}
