import { useLanguage } from '@parlour/react';
import {
  totalOf,
  type Capture,
  type Ending,
  type Harmony,
  type Piece,
  type Rules,
} from '@parlour/rithmomachia';
import { useText } from '../text.ts';

export interface Words {
  piece(piece: Piece): string;
  /** Why a capture works, in a word or two. */
  reason(capture: Capture): string;
  capture(capture: Capture): string;
  harmony(harmony: Harmony): string;
  /** What makes a harmony's three numbers a progression. */
  rule(harmony: Harmony): string;
  ending(ending: Ending): string;
}

/** Puts the things of the game into the reader's language. */
export function useWords(rules: Rules): Words {
  const t = useText();
  const list = new Intl.ListFormat(useLanguage());

  function piece(named: Piece): string {
    const { side, shape, numbers } = named;
    const all = numbers.join(', ');
    const pyramid = rules === 'modern' ? all : `${totalOf(named)} (${all})`;
    return `${t(`${side}.${shape}`)} ${shape === 'pyramid' ? pyramid : all}`;
  }

  function reason({ way, relation, helpers, layer }: Capture): string {
    const name = t(way === 'landing' && relation ? relation : way);
    if (layer) {
      return t('onLayer', { name });
    }
    return way === 'landing' && helpers[0] ? t('helpedBy', { name, cell: helpers[0] }) : name;
  }

  return {
    piece,
    reason,
    capture: (capture) =>
      t('takes', {
        piece: capture.layer ? t('layer', { layer: capture.layer }) : piece(capture.piece),
        cell: capture.cell,
        why: [reason(capture), capture.sum].filter(Boolean).join(', '),
      }),
    harmony: ({ side, kinds, numbers }) =>
      t('harmonyOf', {
        side: t(side),
        kinds: list.format(kinds.map((kind) => t(kind))),
        numbers: numbers.join(',\u00a0'),
      }),
    rule: ({ kinds: [kind = 'arithmetic'], numbers: [x = 0, m = 0, y = 0] }) =>
      t(`rule.${kind}`, { x, m, y, first: m - x, second: y - m }),
    ending: ({ winner, by }) => t(`ending.${by}`, { side: winner ? t(winner) : '' }),
  };
}
