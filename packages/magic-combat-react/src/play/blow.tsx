import type { Blow } from '@parlour/magic-combat';
import { matchesMedia } from '@parlour/react';
import { useEffect, type CSSProperties, type ReactElement, type RefObject } from 'react';
import { Sigil, tint } from '../art/sigil.tsx';

/** When the blow lands. The stylesheet's `--pl-flight` is the same. */
const FLIGHT_MS = 320;
const SPARKS = { Light: 8, Medium: 12, Heavy: 18 };

/** The element flies at the enemy, and bursts, is parried or is thrown back. */
export function FlyingBlow({ blow }: { blow: Blow }): ReactElement {
  const { element, strength, verdict } = blow;
  const sparks = verdict === 'hit' ? SPARKS[strength] : 0;
  const style = { ...tint(element), '--pl-force': 0.7 + blow.scores.player.strength * 0.2 };
  return (
    <div className="parlour-combat-blow" data-verdict={verdict} style={style} aria-hidden="true">
      <i />
      <b>
        <Sigil element={element} />
      </b>
      {Array.from({ length: sparks }, (_, at) => (
        <Sigil
          key={at}
          element={element}
          style={
            {
              '--pl-turn': `${at / sparks}turn`,
              '--pl-reach': 0.6 + ((at * 7) % 5) / 8,
            } as CSSProperties
          }
        />
      ))}
    </div>
  );
}

/** Shakes whoever a blow hurt: the enemy's picture, which may be the host's, or the controls. */
export function useShake(
  arena: RefObject<HTMLElement | null>,
  blow: Blow | null,
  isOverPicture: boolean,
): void {
  useEffect(() => {
    if (!blow || blow.verdict === 'draw' || matchesMedia('(prefers-reduced-motion: reduce)')) {
      return;
    }
    const isHit = blow.verdict === 'hit';
    const scope = isOverPicture ? arena.current?.parentElement : arena.current;
    const shaken = scope?.querySelectorAll(
      isHit ? 'img, .parlour-combat-figure, .parlour-combat-plate' : '.parlour-combat-controls',
    );
    const reach = isHit ? 5 + 3 * blow.scores.player.strength : 6;
    const frames = [0, -1, 0.9, -0.6, 0.4, -0.2, 0].map((swing, at) => ({
      translate: `${swing * reach}px ${isHit ? (Math.abs(swing) * reach) / -2 : 0}px`,
      filter: `brightness(${at === 1 ? 1.7 : 1})`,
    }));
    const timing = { duration: 420, delay: isHit ? FLIGHT_MS : FLIGHT_MS * 1.8 };
    const shakes = Array.from(shaken ?? [], (each) => each.animate?.(frames, timing));
    return () => shakes.forEach((shake) => shake?.cancel());
  }, [arena, blow, isOverPicture]);
}
