import { SPELLS, STRENGTHS } from '@parlour/magic-combat';
import type { ReactElement } from 'react';
import { SHEET_KEYS, SPELL_KEYS, type SheetName } from '../play/keys.ts';
import { useText } from '../text.ts';

export function KeyList({ shortcuts }: { shortcuts: boolean }): ReactElement {
  const t = useText();
  const characters = [
    ...SPELLS.map((spell) => [SPELL_KEYS[spell], t(spell)]),
    ...STRENGTHS.map((strength, at) => [`${at + 1}`, t(strength)]),
    ...Object.entries(SHEET_KEYS).map(([sheet, key]) => [key, t(sheet as SheetName)]),
    ['Q', t('quit')],
  ];
  const always = [
    [t('enterKey'), t('enterDoes')],
    ['Esc', t('escapeDoes')],
  ];
  return (
    <dl className="parlour-combat-keys">
      {[...(shortcuts ? characters : []), ...always].map(([key, does]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
