import path from 'node:path';
import { isBuiltin } from 'node:module';
import { root } from '../packages.js';

const NODE_PACKAGES = ['book-compiler', 'rooms-server'];

/** Arrows beyond the two that every package has: to core, and from `x-react` to `x` and `react`. */
const EXTRA_ARROWS = {
  'abacus-drill-react': ['abacus-react'],
  'memory-pairs-react': ['abacus-react'],
  'memory-quiz-react': ['abacus-react'],
  'rithmomachia-react': ['abacus-react'],
  'rooms-react': ['abacus-react'],
  'rooms-server': ['rooms'],
  book: ['magic-combat'],
  'book-games': ['book'],
  'book-games-react': ['book'],
  'book-compiler': ['book', 'story', 'book-games', 'magic-combat'],
  'book-react': ['story', 'book-games', 'book-games-react', 'magic-combat', 'magic-combat-react'],
};

/**
 * @param {string} from the importing package's folder name
 * @param {string} specifier
 * @returns {boolean}
 */
function mayImport(from, specifier) {
  // Like an app, it puts the React packages together.
  if (from === 'elements') {
    return !isBuiltin(specifier);
  }
  const isReact = from === 'react' || from.endsWith('-react');
  if (isBuiltin(specifier)) {
    return NODE_PACKAGES.includes(from);
  }
  if (/^(react|react-dom|react-i18next|lucide-react)(\/|$)/.test(specifier)) {
    return isReact;
  }
  const to = /^@parlour\/([^/]+)/.exec(specifier)?.[1];
  if (to === undefined) {
    return true;
  }
  const usual = isReact ? ['core', 'react', from.replace(/-react$/, '')] : ['core'];
  return [...usual, ...(EXTRA_ARROWS[from] ?? [])].includes(to);
}

/** @type {import('eslint').Rule.RuleModule} */
export const importArrows = {
  meta: {
    type: 'problem',
    messages: {
      arrow: '{{from}} may not import {{specifier}}: see the arrows in docs/architecture.md.',
      reach: '{{specifier}} reaches outside {{from}}. Import the other package by name.',
    },
  },
  create(context) {
    const [kind, from] = path.relative(root, context.filename).split(path.sep);
    const home = path.join(root, kind, from) + path.sep;
    /** @param {{ source?: import('eslint').Rule.Node | null }} node */
    function check({ source }) {
      const specifier = source?.value;
      if (typeof specifier !== 'string') {
        return;
      }
      const data = { from, specifier };
      if (specifier.startsWith('.')) {
        if (!path.resolve(path.dirname(context.filename), specifier).startsWith(home)) {
          context.report({ node: source, messageId: 'reach', data });
        }
      } else if (kind === 'packages' && !mayImport(from, specifier)) {
        context.report({ node: source, messageId: 'arrow', data });
      }
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      TSImportType: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
