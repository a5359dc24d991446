import { fleetCells, randomFleet, type Fleet } from '@blokaz/engine';
import { Shuffle } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { bindFleetDrag, seaOf } from '../../game/canvas/fleetDrag.ts';
import { createSeaView, type SeaView } from '../../game/canvas/sea.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { t } from '../../platform/words.ts';
import { listCells } from './cells.ts';
import { freshRng } from './hiddenFleet.ts';
import { Ruled } from './Ruled.tsx';

export function FleetEditor({
  fleet,
  onChange,
}: {
  fleet: Fleet;
  onChange(fleet: Fleet): void;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<SeaView>(null);
  const fleetOf = useEffectEvent(() => fleet);
  const changed = useEffectEvent(onChange);

  useLayoutEffect(() => {
    const sea = (view.current = createSeaView(canvas.current!));
    const unbind = bindFleetDrag(
      canvas.current!,
      sea,
      () => fleetOf(),
      (next) => changed(next),
    );
    return () => {
      unbind();
      sea.destroy();
    };
  }, []);
  useLayoutEffect(() => view.current!.show(seaOf(fleet)), [fleet]);

  return (
    <section className="mx-auto grid w-full max-w-sm gap-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <div className="flex-1 basis-[8rem]">
          <h2 className="text-lg/[1.3] font-semibold">{t('Hide your fleet')}</h2>
          <p className="text-sm/[1.15] text-muted">
            {t('Drag a ship, or tap it to change its shape.')}
          </p>
        </div>
        <Button icon={Shuffle} onClick={() => onChange(randomFleet(freshRng()))}>
          {t('Shuffle')}
        </Button>
      </div>
      <Ruled>
        {' '}
        <div className="relative aspect-square">
          <canvas
            ref={canvas}
            role="img"
            aria-label={t('Your fleet: {cells}', { cells: listCells(fleetCells(fleet)) })}
            className="absolute size-full cursor-grab touch-none"
          />
        </div>
      </Ruled>
    </section>
  );
}
