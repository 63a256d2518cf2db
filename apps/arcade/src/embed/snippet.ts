import type { GameParts } from '@parlour/react';

type Rules = Pick<GameParts['game'], 'id' | 'parseConfig'>;

/** Leaves out each setting that the game would choose anyway. */
function withoutDefaults(game: Rules, config: object): object {
  const meaning = (settings: object): string => JSON.stringify(game.parseConfig(settings));
  const wanted = meaning(config);
  return Object.keys(config).reduce((kept, key) => {
    const rest = Object.fromEntries(Object.entries(kept).filter(([name]) => name !== key));
    return meaning(rest) === wanted ? rest : kept;
  }, config);
}

/** JSON's own escapes keep a card's text from ending the attribute, or reading as markup. */
const asAttribute = (value: object): string =>
  JSON.stringify(value).replace(
    /['&<>]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** The two lines that put a game with these settings on a page. */
export function snippet(script: string, game: Rules, config: object, locked: boolean): string {
  const settings = withoutDefaults(game, config);
  const tag = `parlour-${game.id}`;
  const opening = [
    tag,
    Object.keys(settings).length > 0 && `config='${asAttribute(settings)}'`,
    locked && 'locked',
  ].filter(Boolean);
  return `<script type="module" src="${script}"></script>\n<${opening.join(' ')}></${tag}>`;
}
