import { KeepingNote } from '@parlour/react';
import type { LevelBeaten } from '@parlour/rithmomachia';
import { Check, Crown, Minus } from 'lucide-react';
import type { ReactElement } from 'react';
import { LEVELS } from '../session.ts';
import { useText } from '../text.ts';
import { bestAgainst } from './use-levels.ts';

const RULES = ['modern', 'classical'] as const;

/** A tick for a level beaten in a short game, and a crown for a full one. */
export function Laurel({ length }: { length: LevelBeaten['length'] | undefined }): ReactElement {
  const t = useText();
  const Mark = { full: Crown, 'ten-minutes': Check, never: Minus }[length ?? 'never'];
  return (
    <Mark
      className="parlour-rith-laurel"
      data-length={length}
      role="img"
      aria-label={t(`beaten.${length ?? 'never'}`)}
    />
  );
}

/** Every level under each rule set, and how the player stands with it. */
export function LevelsBeaten({ levels }: { levels: LevelBeaten[] }): ReactElement {
  const t = useText();
  return (
    <>
      <table className="parlour-rith-beaten">
        <thead>
          <tr>
            {(['level', ...RULES] as const).map((name) => (
              <th key={name} scope="col">
                {t(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LEVELS.map((name, at) => (
            <tr key={name}>
              <th scope="row">{`${at + 1} ${t(name)}`}</th>
              {RULES.map((rules) => (
                <td key={rules}>
                  <Laurel length={bestAgainst(levels, rules, at + 1)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="parlour-rith-gist">{t('beaten.gist')}</p>
      {levels.length > 0 && <KeepingNote />}
    </>
  );
}
