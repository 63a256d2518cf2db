import type { Block, Cell } from '../../model.ts';
import { toTables } from '../grouping.ts';
import { attribute, childrenOf, wholeNumber, type Element } from '../tree.ts';
import { lookOf, type Look } from './look.ts';
import type { Reader, ReadInner } from './reader.ts';

export function readTable(
  reader: Reader,
  table: Element,
  look: Look,
  readInner: ReadInner,
): Block[] {
  const parts = childrenOf(table);
  const captions = parts.filter(({ tagName }) => tagName === 'caption');
  const trs = parts
    .flatMap((part) => (part.tagName === 'tr' ? part : childrenOf(part)))
    .filter((tr) => tr.tagName === 'tr' && !reader.parts.skipped.has(tr));
  const hasBody = trs.some((tr) => tr.parentNode?.nodeName !== 'thead');
  const rows = trs.map((tr) => {
    const rowLook = lookOf(tr, reader.cascade.of(tr), look);
    const tds = childrenOf(tr).filter(({ tagName }) => tagName === 'td' || tagName === 'th');
    return tds.map((td): Cell => ({
      isHeader: td.tagName === 'th' || (hasBody && tr.parentNode?.nodeName === 'thead'),
      colSpan: wholeNumber(attribute(td, 'colspan')) ?? 1,
      rowSpan: wholeNumber(attribute(td, 'rowspan')) ?? 1,
      backdrop: lookOf(td, reader.cascade.of(td), rowLook).marks.backdrop,
      blocks: readInner([td], rowLook),
    }));
  });
  return [...readInner(captions, look), ...toTables(rows)];
}
